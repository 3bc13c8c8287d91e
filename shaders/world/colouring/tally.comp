// Gives each pair a place within its group, and counts each ball's overflow contacts.
#pragma reads launches segments
#pragma writes counters found_keys overflow_counts
#include "world/broad_phase/found.glsl"

layout(rgba32ui) uniform uimageBuffer found_keys_rw;
layout(r32ui) uniform uimageBuffer counters_rw;
layout(r32ui) uniform uimageBuffer overflow_counts_rw;

void main() {
    uint pair = invocation_index();
    if (is_past_the_pairs(pair)) return;
    uvec4 key = imageLoad(found_keys_rw, int(pair));
    key.w = imageAtomicAdd(counters_rw, counter_group_sizes + group_of(key), 1U);
    imageStore(found_keys_rw, int(pair), key);
    if (key.z != colour_total) return;
    imageAtomicAdd(overflow_counts_rw, int(key.x), 1U);
    if (key.y < ball_total) imageAtomicAdd(overflow_counts_rw, int(key.y), 1U);
    if (!is_segment(key.y)) return;
    for (int end = 0; end < 2; ++end) imageAtomicAdd(overflow_counts_rw, int(segment_at(key.y).ends[end]), 1U);
}
