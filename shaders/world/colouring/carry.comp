// Gives each pair the impulse and the colour that it had in the last tick, if it was a pair then.
// Those that are left without a colour are listed for colour.comp.
#pragma reads motions launches keys pair_heads impulses segments
#pragma writes counters found_keys found_impulses uncoloured used_colours
#include "world/broad_phase/found.glsl"

uniform usamplerBuffer pair_heads;
uniform usamplerBuffer keys;
uniform samplerBuffer impulses;
layout(rgba32ui) uniform uimageBuffer found_keys_rw;
layout(rgba32f) uniform writeonly imageBuffer found_impulses_rw;
layout(r32ui) uniform uimageBuffer used_colours_rw;
layout(r32ui) uniform writeonly uimageBuffer uncoloured_rw;
layout(r32ui) uniform uimageBuffer counters_rw;

void main() {
    uint pair = invocation_index();
    if (is_past_the_pairs(pair)) return;
    uvec4 key = imageLoad(found_keys_rw, int(pair));
    Twist impulse = no_twist;
    uint link = texelFetch(pair_heads, pair_bucket(key)).x;
    // A bucket holds two contacts on average, so the bound is only a guard.
    for (uint steps = 0U; link != 0U && steps < max_neighbours; ++steps) {
        uint old = link - 1U;
        uvec4 old_key = texelFetch(keys, int(old));
        link = old_key.w;
        if (old_key.xy == key.xy) {
            key.z = old_key.z & ~dormant_bit;
            impulse = FETCH_TWIST(impulses, old);
            link = 0U;
        }
    }
    imageStore(found_keys_rw, int(pair), key);
    STORE_TWIST(found_impulses_rw, pair, impulse, 0)
    if (key.z == colour_total) {
        uint place = imageAtomicAdd(counters_rw, counter_uncoloured, 1U);
        if (place < most_listed()) imageStore(uncoloured_rw, int(place), uvec4(pair));
        return;
    }
    uvec3 balls = moved_by(key.xy);
    for (int i = 0; i < 2 + LINKS; ++i) imageAtomicOr(used_colours_rw, int(balls[i]), 1U << key.z);
}
