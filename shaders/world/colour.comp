// One round of colouring, so that no ball has two contacts of a colour. Each contact that has none bids
// at its two balls; then one that won at both takes the first colour that neither uses.
#pragma variant TAKE  // the second half of the round
#include "world/found.glsl"

layout(rgba32ui) uniform uimageBuffer found_keys_rw;
layout(r32ui) uniform uimageBuffer used_colours_rw;
layout(r32ui) uniform uimageBuffer bids_rw;

void main() {
    uint pair = invocation_index();
    if (is_past_the_pairs(pair)) return;
    uvec4 key = imageLoad(found_keys_rw, int(pair));
    if (key.z != colour_total) return;

    // What cannot move is never written to, so any number of contacts may share it.
    int a = int(can_move(key.x) ? key.x : key.y);
    int b = int(can_move(key.y) ? key.y : key.x);
    // No two contacts of one ball have the same sum of ids, and scrambling keeps them apart.
    // Colliders go first, since a leftover acts too weakly to stop a fast ball.
    uint bid = key.y < ball_total ? scramble(key.x + key.y) : ~(key.y - ball_total);
#if TAKE
    if (imageLoad(bids_rw, a).x != bid || imageLoad(bids_rw, b).x != bid) return;
#endif
    uint between_balls = (1U << ball_colours) - 1U;
    uint allowed = key.y < ball_total ? between_balls : (1U << colour_total) - 1U - between_balls;
    uint colour = uint(findLSB(allowed & ~(imageLoad(used_colours_rw, a).x | imageLoad(used_colours_rw, b).x)));
    if (colour >= colour_total) return;
#if TAKE
    imageStore(found_keys_rw, int(pair), uvec4(key.xy, colour, 0));
    imageAtomicOr(used_colours_rw, a, 1U << colour);
    imageAtomicOr(used_colours_rw, b, 1U << colour);
#else
    imageAtomicMax(bids_rw, a, bid);
    imageAtomicMax(bids_rw, b, bid);
#endif
}
