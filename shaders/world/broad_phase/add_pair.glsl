// For a kernel that adds to the list of found pairs. Past the list's end they are only counted.
#include "world/pairs.glsl"

layout(rgba32ui) uniform writeonly uimageBuffer found_keys_rw;
layout(r32ui) uniform uimageBuffer counters_rw;

void add_pair(uint a, uint b) {
    uint slot = imageAtomicAdd(counters_rw, counter_pairs, 1U);
    if (slot < capacity) imageStore(found_keys_rw, int(slot), uvec4(min(a, b), max(a, b), colour_total, 0));
}
