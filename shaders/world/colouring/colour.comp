// One round of colouring, so that no ball has two contacts of a colour. Each contact that has none bids
// at its balls; then one that won at all of them takes the first colour that none uses.
#pragma reads motions launches uncoloured segments
#pragma writes found_keys colour_bids used_colours
#pragma variant TAKE  // the second half of the round
#include "world/broad_phase/found.glsl"

uniform usamplerBuffer uncoloured;
layout(rgba32ui) uniform uimageBuffer found_keys_rw;
layout(r32ui) uniform uimageBuffer used_colours_rw;
layout(r32ui) uniform uimageBuffer colour_bids_rw;

void main() {
    if (invocation_index() >= size_of_launch(launch_uncoloured)) return;
    uint pair = invocation_index();
    if (size_of_launch(launch_uncoloured) <= most_listed()) pair = texelFetch(uncoloured, int(pair)).x;
    uvec4 key = imageLoad(found_keys_rw, int(pair));
    if (key.z != colour_total) return;

    ivec3 balls = ivec3(moved_by(key.xy));
    bool meets_collider = key.y >= ball_total && !is_segment(key.y);
    // No two contacts of one ball have the same sum of ids, and scrambling keeps them apart.
    // Colliders go first, since an overflow contact acts too weakly to stop a fast ball.
    uint bid = meets_collider ? ~(key.y - ball_total) : scramble(key.x + key.y);
#if LINKS
    // Those of a segment's end can tie. Bids are then even, and a tie is raised to an odd one that nobody has.
    bid = (is_segment(key.y) ? substream(key.y, key.x) : bid) << 1;
#endif
    uint used = 0U;
    bool won = true;
    for (int i = 0; i < 2 + LINKS; ++i) {
        used |= imageLoad(used_colours_rw, balls[i]).x;
        won = won && (TAKE == 0 || imageLoad(colour_bids_rw, balls[i]).x == bid);
    }
    uint between_balls = (1U << ball_colours) - 1U;
    uint colour = uint(findLSB((meets_collider ? (1U << colour_total) - 1U - between_balls : between_balls) & ~used));
    if (!won || colour >= colour_total) return;
#if TAKE
    imageStore(found_keys_rw, int(pair), uvec4(key.xy, colour, 0));
    for (int i = 0; i < 2 + LINKS; ++i) imageAtomicOr(used_colours_rw, balls[i], 1U << colour);
#else
    for (int i = 0; i < 2 + LINKS; ++i) {
        if (i > 0 && (balls[i] == balls[0] || balls[i] == balls[i - 1])) continue;
        bool is_tie = imageAtomicMax(colour_bids_rw, balls[i], bid) == bid;
        if (is_tie && LINKS == 1) imageAtomicMax(colour_bids_rw, balls[i], bid + 1U);
    }
#endif
}
