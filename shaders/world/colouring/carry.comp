// Gives each pair the impulse and the colour that it had in the old list, if it was a pair then.
// Those that are left without a colour are listed for colour.comp.
#pragma reads motions launches keys pair_heads pair_links impulses rollings records
#pragma writes counters found_keys found_impulses found_rollings found_records uncoloured used_colours
#pragma variant EXTRAS  // the contacts keep more than their impulses
#include "world/broad_phase/found.glsl"

uniform usamplerBuffer pair_heads;
uniform usamplerBuffer pair_links;
uniform usamplerBuffer keys;
uniform samplerBuffer impulses;
uniform samplerBuffer rollings;
uniform samplerBuffer records;
layout(rg32ui) uniform uimageBuffer found_keys_rw;
layout(rgba32f) uniform writeonly imageBuffer found_impulses_rw;
layout(rgba32f) uniform writeonly imageBuffer found_rollings_rw;
layout(rgba32f) uniform writeonly imageBuffer found_records_rw;
layout(r32ui) uniform uimageBuffer used_colours_rw;
layout(r32ui) uniform writeonly uimageBuffer uncoloured_rw;
layout(r32ui) uniform uimageBuffer counters_rw;

// Its place in the old list, or -1.
int find_old(uvec2 ids) {
    uint link = texelFetch(pair_heads, pair_bucket(ids)).x;
    // A bucket holds one or two contacts on average, so the bound is only a guard.
    for (uint steps = 0U; link != 0U && steps < max_neighbours; ++steps) {
        if (ids_of(texelFetch(keys, int(link - 1U)).xy) == ids) break;
        link = texelFetch(pair_links, int(link - 1U)).x;
    }
    return int(link) - 1;
}

void carry_impulses(int old, int pair) {
    imageStore(found_impulses_rw, pair, old < 0 ? vec4(0) : texelFetch(impulses, old));
#if EXTRAS
    if (keeps_rollings != 0U) imageStore(found_rollings_rw, pair, old < 0 ? vec4(0) : texelFetch(rollings, old));
    for (int texel = 0; texel < twist_texels; ++texel) {
        if (keeps_records == 0U) continue;
        imageStore(found_records_rw, pair * twist_texels + texel, old < 0 ? vec4(0) : texelFetch(records, old * twist_texels + texel));
    }
#endif
}

void main() {
    uint pair = invocation_index();
    if (is_past_the_pairs(pair)) return;
    uvec2 key = imageLoad(found_keys_rw, int(pair)).xy;
    uvec2 ids = ids_of(key);
    int old = find_old(ids);
    carry_impulses(old, int(pair));
    if (group_of(key) != colour_pending) return;

    uint colour = old < 0 ? group_overflow : colour_of(texelFetch(keys, old).xy);
    if (colour == group_overflow) {
        uint place = imageAtomicAdd(counters_rw, counter_uncoloured, 1U);
        if (place < most_listed()) imageStore(uncoloured_rw, int(place), uvec4(pair));
        return;
    }
    imageStore(found_keys_rw, int(pair), make_key(ids, colour));
    uvec2 balls = moved_by(ids);
    for (int i = 0; i < 2; ++i) imageAtomicOr(used_colours_rw, int(balls[i]), 1U << colour);
}
