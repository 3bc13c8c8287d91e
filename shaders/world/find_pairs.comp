// Lists every pair of awake balls whose reaches overlap, once, and each collider and segment that a ball can reach.
#include "world/awake.glsl"
#include "world/colliders.glsl"
#include "world/pairs.glsl"
#include "world/search.glsl"
#include "world/ties.glsl"

layout(rgba32ui) uniform writeonly uimageBuffer found_keys_rw;
layout(r32ui) uniform uimageBuffer counters_rw;
layout(r32f) uniform writeonly imageBuffer leashes_rw;  // how far each ball may travel in this tick
uniform float longest_link;

// How far this ball may be knocked in this tick by a faster one, whose level is never a finer one.
float knock = 0.0;

void add_pair(uint a, uint b) {
    uint slot = imageAtomicAdd(counters_rw, counter_pairs, 1U);
    if (slot < capacity) imageStore(found_keys_rw, int(slot), uvec4(min(a, b), max(a, b), colour_total, 0));
}

void meet(uint id, vec4 ball, uint other, vec4 other_ball, bool is_peer) {
    vec4 motion = texelFetch(motions, int(other) * twist_texels);
    knock = max(knock, 2.0 * length(spatial(motion.xyz)) * tick_seconds);
    if ((is_peer && other < id) || is_asleep(status_of(other))) return;
#if LINKS
    uvec2 ids = uvec2(min(id, other), max(id, other));
    if (!is_segment(ids.x) && can_move(moved_by(ids).x) && may_touch(ids.x, ids.y)) add_pair(id, other);
#else
    if (motion.w > 0.0 || can_move(id)) add_pair(id, other);
#endif
}

// Returns how far the ball can go before it is half way into a collider that is not listed. A chain of hits
// can send it further than it looked; it then waits there for the next tick, and passes through nothing.
float pair_with_colliders(uint id) {
    vec4 ball = texelFetch(positions, int(id));
    vec3 centre = spatial(ball.xyz);
    float reach = texelFetch(moves, int(id)).w + (world.ccd == world_ccd_off ? 0.0 : knock);
    // A link can whip a ball on, however small that is.
    float sight = reach + 8.0 * ball.w + (LINKS == 1 && tie_of(id).y > 0U ? longest_link : 0.0);
    float room = sight;
    float swept = 0.0;
    for (int word = 0; word < collider_words(); ++word) {
        for (uint near = colliders_near(centre, sight, word); near != 0U; near &= near - 1U) {
            uint index = uint(32 * word + findLSB(near));
            Collider collider = collider_at(index);
            float clear = clearance(collider, centre);
            if (clear < reach) add_pair(id, ball_total + index);
            if (clear < reach) swept = max(swept, 2.0 * length(velocity_at(collider, centre - collider.pivot.xyz)));
            if (clear >= reach) room = min(room, clear);
        }
    }
    // It must stay ahead of a collider that hits it.
    return room - 0.5 * ball.w + swept * tick_seconds;
}

void main() {
    uint id;
    if (!take_awake_ball(id)) {
        uint segment = invocation_index() - size_of_launch(launch_awake);
        id = first_segment() + segment;
        if (LINKS == 0 || segment >= segment_total || is_gone(segment_at(id).link)) return;
    }
    // A cloth's points have no use for a level that holds only their own kind.
    search(id, imageLoad(counters_rw, is_of_largest_group(id) ? counter_foreign_levels : counter_levels).x);
    if (is_segment(id)) return;
    float room = can_move(id) ? pair_with_colliders(id) : 1e30;
    imageStore(leashes_rw, int(id), vec4(world.ccd == world_ccd_off || collider_total == 0U ? 1e30 : room));
}
