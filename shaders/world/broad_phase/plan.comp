// Turns the counts so far into the sizes of the launches that follow. If the search cannot go
// on without the host, it stalls the world: all later launches are empty, and the old list of contacts stands.
#pragma writes report counters launches
layout(local_size_x = 1) in;

#include "world/launch.glsl"
#include "world/pairs.glsl"
#include "shared/rigid_layouts.glsl"

layout(r32ui) uniform coherent uimageBuffer counters_rw;
layout(r32ui) uniform coherent uimageBuffer report_rw;
uniform uint stage;
uniform bool must_search;
uniform bool predicts_hits;  // the host launches the kernels of the second search
uniform uint host_tick;
uniform uint slice;

uint count(int counter) {
    return imageLoad(counters_rw, counter).x;
}

void set_count(int counter, uint value) {
    imageStore(counters_rw, counter, uvec4(value));
}

uint reported(int place) {
    return imageLoad(report_rw, place).x;
}

void tell(int place, uint value) {
    imageStore(report_rw, place, uvec4(value));
}

void plan_search(bool searches) {
    uint things = searches ? ball_total + solid_total : 0U;
    plan(launch_search_all, things);
    plan(launch_mark_reached, count(counter_some_sleep) != 0U && count(counter_some_move) != 0U ? things : 0U);
}

// So far the only manifolds are those that were kept.
uint rigid_pair_count() {
    return count(counter_rigid_pairs) + count(counter_manifolds);
}

void begin_slice() {
    // Only a new high among the bodies' pairs can stall, and a search follows a stall. So each has one, and the run
    // does not depend on how long the lists happened to be.
    bool is_new_high = rigid_pair_count() > reported(report_rigid_pairs);
    if (is_new_high) tell(report_rigid_pairs, rigid_pair_count());
    bool searches = must_search || reported(report_stale) != 0U || is_new_high;
    set_count(counter_searching, uint(searches));
    tell(report_stale, 0U);
    tell(report_searches, reported(report_searches) + uint(searches));
    tell(report_moving, count(counter_some_move));
    tell(report_brisk, count(counter_brisk));
    for (int launch = 0; launch < launch_awake; ++launch) plan(launch, 0U);
    plan_search(searches);
}

void plan_pair_search() {
    bool searches = imageLoad(launches_rw, launch_search_all).w != 0U;
    plan(launch_awake, count(counter_awake));
    plan(launch_search_awake, searches ? count(counter_awake) + solid_total : 0U);
    plan(launch_find_colliders, count(counter_awake));
    plan(launch_solid_colliders, solid_total);
    plan(launch_old_contacts, imageLoad(launches_rw, launch_contacts).w);
}

void plan_second_search() {
    plan_search(count(counter_hits) != 0U);
    if (count(counter_hits) == 0U) return;
    set_count(counter_awake, 0U);
    set_count(counter_pairs, 0U);
}

void stall() {
    tell(report_stalled_slice, slice + 1U);
    tell(report_stalled_tick, host_tick);
    set_count(counter_searching, 0U);
    for (int launch = 0; launch < launch_contacts; ++launch) plan(launch, 0U);
}

void main() {
    if (reported(report_stalled_slice) != 0U) return;
    if (stage == stage_checked) begin_slice();
    if (rigid_pair_count() > rigid_capacity) stall();
    if (count(counter_searching) == 0U) return;
    // A crowd ends the run, and the ticks until the host hears of it must be quick.
    uint pairs = reported(report_crowd) == 0U ? count(counter_pairs) : 0U;
    bool is_fast = pairs > 0U && count(counter_fast) != 0U && world.ccd != world_ccd_off;
    if (stage == stage_listed_awake) plan_pair_search();
    if (stage == stage_searched_once) plan(launch_fast_pairs, is_fast ? pairs : 0U);
    if (stage == stage_predicted_hits) plan_second_search();
    if (stage == stage_found_all) plan(launch_pairs, pairs);
    if (stage == stage_carried) plan(launch_uncoloured, count(counter_uncoloured) <= most_listed() ? count(counter_uncoloured) : pairs);
    if (stage != stage_searched_once && stage != stage_found_all) return;
    tell(report_pairs, pairs);
    if (pairs > capacity || (is_fast && !predicts_hits)) stall();
}
