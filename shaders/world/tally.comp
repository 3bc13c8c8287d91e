// Gives each pair a place within its group, and counts each ball's leftover contacts.
#include "world/found.glsl"

layout(rgba32ui) uniform uimageBuffer found_keys_rw;
layout(r32ui) uniform uimageBuffer counters_rw;
layout(r32ui) uniform uimageBuffer leftovers_rw;

void main() {
    uint pair = invocation_index();
    if (is_past_the_pairs(pair)) return;
    uvec4 key = imageLoad(found_keys_rw, int(pair));
    key.w = imageAtomicAdd(counters_rw, counter_group_sizes + group_of(key), 1U);
    imageStore(found_keys_rw, int(pair), key);
    if (key.z != colour_total) return;
    imageAtomicAdd(leftovers_rw, int(key.x), 1U);
    if (key.y < ball_total) imageAtomicAdd(leftovers_rw, int(key.y), 1U);
    if (!is_segment(key.y)) return;
    for (int end = 0; end < 2; ++end) imageAtomicAdd(leftovers_rw, int(segment_at(key.y).ends[end]), 1U);
}
