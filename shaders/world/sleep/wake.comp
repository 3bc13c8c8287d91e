// Wakes the islands that a moving ball can reach, and lists the balls that are awake. Only those cost time from here
// on. It also empties what the rest of the search fills for each ball.
#pragma reads islands wake_marks
#pragma writes statuses counters awake neighbour_speeds colour_bids used_colours overflow_counts
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/world.glsl"

uniform usamplerBuffer islands;
uniform usamplerBuffer wake_marks;
layout(r32ui) uniform uimageBuffer statuses_rw;
layout(r32ui) uniform writeonly uimageBuffer awake_rw;
layout(r32ui) uniform writeonly uimageBuffer neighbour_speeds_rw;
layout(r32ui) uniform writeonly uimageBuffer colour_bids_rw;
layout(r32ui) uniform writeonly uimageBuffer used_colours_rw;
layout(r32ui) uniform writeonly uimageBuffer overflow_counts_rw;
layout(r32ui) uniform uimageBuffer counters_rw;

#include "world/reserve.glsl"

bool is_awake_now(int id) {
    imageStore(neighbour_speeds_rw, id, uvec4(0));
    for (int word = 0; word < 2; ++word) imageStore(colour_bids_rw, 2 * id + word, uvec4(0));
    imageStore(used_colours_rw, id, uvec4(0));
    imageStore(overflow_counts_rw, id, uvec4(0));
    uint status = imageLoad(statuses_rw, id).x;
    bool wakes = is_asleep(status) && texelFetch(wake_marks, int(texelFetch(islands, id).x)).x != 0U;
    if (wakes) imageStore(statuses_rw, id, uvec4(status | status_waking));
    return is_present(status) && (wakes || !is_asleep(status));
}

void main() {
    uint id = invocation_index();
    bool is_awake = id < ball_total && is_awake_now(int(id));
    // While none sleeps, each ball has the place of its id, which keeps the list in the order of the memory.
    bool is_packed = imageLoad(counters_rw, counter_some_sleep).x != 0U;
    uint place = reserve(counter_awake, uint(is_packed && is_awake));
    if (is_packed ? is_awake : id < ball_total) imageStore(awake_rw, int(is_packed ? place : id), uvec4(is_awake ? id : no_ball));
    bool ends_run = id + 1U >= ball_total || !is_present(imageLoad(statuses_rw, int(id + 1U)).x);
    if (!is_packed && is_awake && ends_run) imageAtomicMax(counters_rw, counter_awake, id + 1U);
}
