// One round of colouring, so that no ball has two contacts of a colour. A pair that had the highest bid at both of its
// balls in the last round takes the first colour that neither uses. The others bid again.
#pragma reads motions launches uncoloured
#pragma writes found_keys colour_bids used_colours
#include "world/broad_phase/found.glsl"

uniform usamplerBuffer uncoloured;
layout(rg32ui) uniform uimageBuffer found_keys_rw;
layout(r32ui) uniform uimageBuffer used_colours_rw;
layout(r32ui) uniform uimageBuffer colour_bids_rw;
uniform uint rounds_done;

// A round's bids are above all earlier ones. No two pairs of one ball have the same sum of ids, and the scrambling
// keeps them apart.
uint bid_in(uint number, uvec2 ids) {
    const uint mask = (1U << 28) - 1U;
    uint bits = (ids.x + ids.y + number) * 0x9E3779B9U & mask;
    return (number + 1U) << 28 | ((bits ^ bits >> 14) * 0x85EBCA6BU & mask);
}

// One round reads a ball's one word while the next writes the other.
int word_of(uint ball, uint number) {
    return int(2U * ball + (number & 1U));
}

void main() {
    if (invocation_index() >= size_of_launch(launch_uncoloured)) return;
    uint pair = invocation_index();
    if (size_of_launch(launch_uncoloured) <= most_listed()) pair = texelFetch(uncoloured, int(pair)).x;
    uvec2 key = imageLoad(found_keys_rw, int(pair)).xy;
    if (group_of(key) != colour_pending) return;

    uvec2 ids = ids_of(key);
    uvec2 balls = moved_by(ids);
    uint used = 0U;
    bool won = rounds_done > 0U;
    for (int i = 0; i < 2; ++i) {
        used |= imageLoad(used_colours_rw, int(balls[i])).x;
        won = won && imageLoad(colour_bids_rw, word_of(balls[i], rounds_done - 1U)).x == bid_in(rounds_done - 1U, ids);
    }
    uint colour = min(uint(findLSB(~used & ((1U << ball_colours) - 1U))), group_overflow);
    // Only a winner may trust the colours that it sees, or anyone before the first have won.
    bool is_settled = won || (rounds_done == 0U && colour == group_overflow);
    if (is_settled) imageStore(found_keys_rw, int(pair), make_key(ids, colour));
    for (int i = 0; i < 2; ++i) {
        if (won && colour != group_overflow) imageAtomicOr(used_colours_rw, int(balls[i]), 1U << colour);
        if (!is_settled) imageAtomicMax(colour_bids_rw, word_of(balls[i], rounds_done), bid_in(rounds_done, ids));
    }
}
