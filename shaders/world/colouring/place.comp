// Copies the pairs into the lasting list, group by group, and files them for the next tick to find.
#pragma reads counters launches found_keys found_impulses
#pragma writes keys pair_heads impulses
#include "world/broad_phase/found.glsl"

uniform usamplerBuffer found_keys;
uniform samplerBuffer found_impulses;
uniform usamplerBuffer counters;
layout(rgba32ui) uniform writeonly uimageBuffer keys_rw;
layout(rgba32f) uniform writeonly imageBuffer impulses_rw;
layout(r32ui) uniform uimageBuffer pair_heads_rw;

void main() {
    uint pair = invocation_index();
    if (is_past_the_pairs(pair)) return;
    uvec4 key = texelFetch(found_keys, int(pair));
    uint slot = texelFetch(counters, counter_group_starts + group_of(key)).x + key.w;
    key.w = imageAtomicExchange(pair_heads_rw, pair_bucket(key), slot + 1U);
    imageStore(keys_rw, int(slot), key);
    Twist impulse = FETCH_TWIST(found_impulses, pair);
    STORE_TWIST(impulses_rw, slot, impulse, 0)
}
