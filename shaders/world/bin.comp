// Puts each ball into its cell's list. Writes each ball's reach: how far from its centre it may touch
// something during this tick.
layout(local_size_x = 64) in;

#include "shared/invocation.glsl"
#include "world/grid.glsl"
#include "world/hands.glsl"

uniform samplerBuffer motions;
uniform samplerBuffer grips;
uniform usamplerBuffer knocks;
layout(rgba32f) uniform imageBuffer moves_rw;
layout(r32ui) uniform uimageBuffer cell_heads_rw;  // 1 + the first ball of a bucket, or 0
layout(r32ui) uniform writeonly uimageBuffer cell_links_rw;
layout(r32ui) uniform uimageBuffer counters_rw;

float speed_from_hands(uint id, vec4 ball) {
    float most = 0.0;
    for (int i = 0; i < int(hand_total); ++i) {
        Hand hand = hand_at(i);
        bool holds = texelFetch(grips, int(id)).w == float(i + 1);
        bool pushes = hand.use == hand_pushes && sweeps(hand, ball.xyz, ball.w);
        float lag = distance(hand.last + texelFetch(grips, int(id)).xyz, ball.xyz);
        float wanted = (length(hand.travel) + (holds ? 0.5 * lag : 0.1 * (hand.radius + ball.w))) / tick_seconds;
        if (holds || pushes) most = max(most, min(strength(hand, ball.w) * float(world.substeps), wanted));
    }
    return min(most, top_hand_speed);
}

void note_level(int counter, int level) {
    uint bit = 1U << level;
    if ((imageLoad(counters_rw, counter).x & bit) == 0U) imageAtomicOr(counters_rw, counter, bit);
}

void main() {
    uint id = invocation_index();
    if (id >= ball_total || !is_present(status_of(id))) return;
    vec4 ball = texelFetch(positions, int(id));
    bool pinned = texelFetch(motions, int(id) * twist_texels).w == 0.0;
    float speed = length(FETCH_TWIST(motions, id).linear) + length(world.gravity) * tick_seconds + speed_from_hands(id, ball);
    speed += uintBitsToFloat(texelFetch(knocks, int(id)).x);
    // A constraint acts on any pair before it touches, so only a short reach turns that off.
    bool looks_ahead = !pinned && (world.ccd != world_ccd_off || world.response != world_response_constraint);
    float reach = ball.w * (1.0 + world.margin) + (looks_ahead ? speed * tick_seconds : 0.0);
    imageStore(moves_rw, int(id), vec4(imageLoad(moves_rw, int(id)).xyz, reach));

    int level = level_of(reach);
    uint next = imageAtomicExchange(cell_heads_rw, bucket_of(cell_of(ball.xyz, level), level), id + 1U);
    imageStore(cell_links_rw, int(id), uvec4(next));
    note_level(counter_levels, level);
    if (!pinned) note_level(is_asleep(status_of(id)) ? counter_sleeping_levels : counter_moving_levels, level);
}
