// Ends a tick: the grains that slipped through the others are present again.
#pragma reads pulls report
#pragma writes statuses
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/steer/slipping.glsl"
#include "world/world.glsl"

uniform samplerBuffer pulls;
layout(r32ui) uniform uimageBuffer statuses_rw;

void main() {
    int id = int(invocation_index());
    if (id >= int(ball_total) || is_stalled() || texelFetch(pulls, id).w != slipping) return;
    imageStore(statuses_rw, id, imageLoad(statuses_rw, id) | status_present);
}
