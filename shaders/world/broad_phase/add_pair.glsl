// For a kernel that adds to the list of found pairs. Past the list's end they are only counted.
#include "world/pairs.glsl"

layout(rg32ui) uniform writeonly uimageBuffer found_keys_rw;
layout(r32ui) uniform uimageBuffer counters_rw;

// Returns the first of them.
uint reserve_pairs(uint count) {
    return count > 0U ? imageAtomicAdd(counters_rw, counter_pairs, count) : 0U;
}

void put_pair(uint slot, uvec4 key) {
    if (slot < capacity) imageStore(found_keys_rw, int(slot), key);
}
