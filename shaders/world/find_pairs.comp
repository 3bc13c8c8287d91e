// Lists every pair of awake balls whose reaches overlap, once, and every collider that a ball can reach.
#include "world/awake.glsl"
#include "world/colliders.glsl"
#include "world/hands.glsl"
#include "world/pairs.glsl"
#include "world/search.glsl"

layout(rgba32ui) uniform writeonly uimageBuffer found_keys_rw;
layout(r32ui) uniform uimageBuffer counters_rw;

// How far this ball may be knocked in this tick by a faster one, whose level is never a finer one.
float knock = 0.0;

void add_pair(uint a, uint b) {
    uint slot = imageAtomicAdd(counters_rw, counter_pairs, 1U);
    if (slot < capacity) imageStore(found_keys_rw, int(slot), uvec4(min(a, b), max(a, b), colour_total, 0));
}

void meet(uint id, vec4 ball, uint other, vec4 other_ball, bool is_peer) {
    vec4 motion = texelFetch(motions, int(other) * twist_texels);
    vec3 travel = spatial(motion.xyz) * tick_seconds;
    if (distance_to_path(ball.xyz, other_ball.xyz, travel) < ball.w + other_ball.w) knock = max(knock, 2.0 * length(travel));
    if ((!is_peer || other > id) && !is_asleep(status_of(other)) && (motion.w > 0.0 || can_move(id))) add_pair(id, other);
}

void main() {
    uint id;
    if (!take_awake_ball(id)) return;
    search(id, imageLoad(counters_rw, counter_levels).x);
    if (!can_move(id)) return;

    vec3 centre = spatial(texelFetch(positions, int(id)).xyz);
    float reach = texelFetch(moves, int(id)).w + (world.ccd == world_ccd_off ? 0.0 : knock);
    for (int word = 0; word < collider_words(); ++word) {
        for (uint near = colliders_near(centre, reach, word); near != 0U; near &= near - 1U) {
            uint collider = uint(32 * word + findLSB(near));
            if (clearance(collider_at(collider), centre) < reach) add_pair(id, ball_total + collider);
        }
    }
}
