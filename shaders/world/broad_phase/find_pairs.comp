// Lists every pair of awake balls whose reaches overlap, once, and each segment that a ball can reach.
#pragma reads positions moves motions statuses launches cell_heads cell_links awake ties neighbours link_loads
#pragma reads segments
#pragma writes report counters neighbour_speeds found_keys
#include "world/awake.glsl"
#include "world/broad_phase/add_pair.glsl"
#include "world/broad_phase/search.glsl"
#include "world/ties.glsl"

// The bits of the speed of a ball's fastest neighbour, of its own level or a coarser one.
layout(r32ui) uniform uimageBuffer neighbour_speeds_rw;

vec4 own_motion;
float neighbour_speed = 0.0;
bool meets_a_fast_one = false;
uint pairs_found = 0U;

void meet(uint id, uint other) {
    vec4 motion = texelFetch(motions, int(other) * twist_texels);
    neighbour_speed = max(neighbour_speed, length(spatial(motion.xyz)));
    bool is_peer = level_of(texelFetch(moves, int(other)).w) == level_of(texelFetch(moves, int(id)).w);
    uint own_speed = is_peer ? floatBitsToUint(length(spatial(own_motion.xyz))) : 0U;
    if (!is_segment(other)) imageAtomicMax(neighbour_speeds_rw, int(other), own_speed);
    // Short of what predict_hits.comp asks for, whatever the rounding.
    float least_radius = min(texelFetch(positions, int(id)).w, texelFetch(positions, int(other)).w);
    meets_a_fast_one = meets_a_fast_one || length(spatial(motion.xyz - own_motion.xyz)) * tick_seconds > 1.99 * least_radius;
    if (is_asleep(status_of(other))) return;
#if LINKS
    uvec2 ids = uvec2(min(id, other), max(id, other));
    bool is_pair = !is_segment(ids.x) && can_move(moved_by(ids).x) && may_touch(ids.x, ids.y);
#else
    bool is_pair = motion.w > 0.0 || own_motion.w > 0.0;
#endif
    if (is_pair && ++pairs_found <= max_neighbours) add_pair(id, other);
}

void main() {
    uint id;
    if (!take_awake_ball(id)) {
        uint segment = invocation_index() - size_of_launch(launch_awake);
        id = first_segment() + segment;
        if (LINKS == 0 || segment >= segment_total || is_gone(segment_at(id).link)) return;
    }
    own_motion = texelFetch(motions, int(id) * twist_texels);
    // A cloth's points have no use for a level that holds only their own kind.
    search(id, imageLoad(counters_rw, is_of_largest_group(id) ? counter_foreign_levels : counter_levels).x, true);
    if (!is_segment(id)) imageAtomicMax(neighbour_speeds_rw, int(id), floatBitsToUint(neighbour_speed));
    if (pairs_found > max_neighbours) report_a_crowd();
    if (meets_a_fast_one) imageStore(counters_rw, counter_fast, uvec4(1));
}
