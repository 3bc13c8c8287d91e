// Turns the counts so far into the ranges and group counts of the dispatches that follow.
#pragma writes report counters launches
layout(local_size_x = 1) in;

#include "world/pairs.glsl"

layout(r32ui) uniform coherent uimageBuffer counters_rw;
layout(r32ui) uniform uimageBuffer report_rw;
layout(rgba32ui) uniform uimageBuffer launches_rw;
uniform uint stage;

uint count(int counter) {
    return imageLoad(counters_rw, counter).x;
}

// xyz are what an indirect dispatch reads.
void plan(int launch, uint invocations) {
    uint groups = (invocations + 63U) / 64U;
    uint rows = max((groups + 65534U) / 65535U, 1U);
    imageStore(launches_rw, launch, uvec4((groups + rows - 1U) / rows, rows, 1, invocations));
}

void main() {
    // A crowd ends the run, and the ticks until the host hears of it must be quick.
    if (imageLoad(report_rw, report_crowd).x != 0U) imageStore(counters_rw, counter_pairs, uvec4(0));
    // A list that overflowed holds what the atomics happened to give it, and is only reported.
    if (stage == stage_between_searches && count(counter_pairs) > capacity) imageStore(counters_rw, counter_hits, uvec4(0));
    bool searches = stage == stage_first_search || count(counter_hits) != 0U;
    if (searches && stage == stage_between_searches) {
        imageStore(counters_rw, counter_awake, uvec4(0));
        imageStore(counters_rw, counter_pairs, uvec4(0));
    }
    plan(launch_search_all, searches ? ball_total + segment_total : 0U);
    plan(launch_search_awake, searches ? count(counter_awake) + segment_total : 0U);

    uint pairs = min(count(counter_pairs), capacity);
    bool some_sleep = count(counter_sleeping_levels) != 0U;
    plan(launch_awake, count(counter_awake));
    plan(launch_mark_reached, searches && some_sleep && count(counter_moving_levels) != 0U ? ball_total + segment_total : 0U);
    plan(launch_pairs, pairs);
    plan(launch_fast_pairs, count(counter_fast) != 0U ? pairs : 0U);
    plan(launch_uncoloured, count(counter_uncoloured) <= most_listed() ? count(counter_uncoloured) : pairs);
    plan(launch_keep, some_sleep ? imageLoad(launches_rw, launch_contacts).w : 0U);
    if (stage != stage_tallied) return;

    uint start = 0U;
    for (int group = 0; group < int(colour_total) + 2; ++group) {
        imageStore(counters_rw, counter_group_starts + group, uvec4(start));
        plan(launch_groups + group, count(counter_group_sizes + group));
        start += count(counter_group_sizes + group);
    }
    plan(launch_contacts, pairs);
    plan(launch_live_contacts, pairs - count(counter_group_sizes + int(colour_total) + 1));
    plan(launch_jacobi, count(counter_group_sizes + int(colour_total)) > 0U ? count(counter_awake) : 0U);
    imageStore(launches_rw, launch_draw_contacts, uvec4(4, pairs, 0, 0));

    if (count(counter_pairs) > capacity) imageAtomicMax(report_rw, report_lost_pairs, count(counter_pairs));
    imageStore(report_rw, report_pairs, uvec4(count(counter_pairs)));
    imageStore(report_rw, report_moving, uvec4(count(counter_moving_levels)));
}
