// Starts a slice. The lists of neighbours hold while no ball has come or gone, and none is about to stray far.
#pragma reads report positions motions statuses films drop_anchors
#pragma writes counters
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/liquid/cells.glsl"

uniform samplerBuffer motions;
uniform samplerBuffer drop_anchors;
layout(r32ui) uniform uimageBuffer counters_rw;

// A neighbour that has come this much nearer than the support has next to no weight yet.
const float furthest_stray = 0.4;
// In a flow it may weigh a little more. Only in a still liquid would that keep the particles from resting.
const float further_in_a_flow = 0.35;

void main() {
    uint id = invocation_index();
    if (id >= ball_total || is_stalled()) return;
    vec4 anchor = texelFetch(drop_anchors, int(id));
    vec3 travel = FETCH_TWIST(motions, id).linear * (slice_seconds / liquid_spacing);
    float limit = furthest_stray + clamp(4.0 * (length(travel) - 0.1), 0.0, further_in_a_flow);
    bool is_stale = has_list(id) != (anchor.w > 0.0) || (anchor.w > 0.0 && distance(place_of(id) + travel, anchor.xyz) > limit);
    // Cores that all write one flag would take its cache line from each other.
    if (is_stale && imageLoad(counters_rw, counter_listing).x == 0U) imageStore(counters_rw, counter_listing, uvec4(1));
}
