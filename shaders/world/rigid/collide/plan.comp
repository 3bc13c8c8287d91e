// Turns the counts of the bodies' lists into the sizes of the launches that follow. In a stall they are all empty.
#pragma reads report counters rigid_grid
#pragma writes launches
layout(local_size_x = 1) in;

#include "world/launch.glsl"
#include "world/rigid/search/grid.glsl"

uniform usamplerBuffer counters;
uniform uint stage;

uint count(int counter) {
    return is_stalled() ? 0U : texelFetch(counters, counter).x;
}

void lay_out() {
    uint start = 0U;
    uint colours = 0U;
    for (int group = 0; group < int(rigid_group_total); ++group) {
        uint size = count(counter_rigid_groups + group);
        plan(launch_rigid_groups + group, size);
        if (!is_stalled()) imageStore(launches_rw, launch_rigid_ranges + group, uvec4(start, size, 0, 0));
        if (size > 0U && group < int(max_colours)) colours |= 1U << group;
        start += size;
    }
    if (!is_stalled()) imageStore(launches_rw, launch_manifold_list, uvec4(start, colours, 0, 0));
    plan(launch_colours_in_turn, min(colours, 1U));
    plan(launch_ball_touchers, count(counter_ball_touchers));
    plan(launch_solid_touchers, count(counter_solid_touchers));
    plan(launch_touched_corners, count(counter_solid_touchers) > 0U ? tied_total : 0U);
    plan(launch_shared_bodies, count(counter_shared_bodies));
}

void main() {
    if (stage == rigid_stage_culled) {
        for (int solids = 0; solids < 2; ++solids) plan(launch_near_touchers + solids, count(counter_near_touchers + solids));
    } else if (stage == rigid_stage_begun || stage == rigid_stage_searched) {
        plan(launch_looking_leaves, grid_word(restless_shelves_word) != 0U && !is_stalled() ? rigid_leaf_total : 0U);
        plan(launch_new_pairs, count(counter_rigid_pairs));
        plan(launch_rigid_pairs, count(counter_rigid_pairs) + count(counter_manifolds));
        plan(launch_old_manifolds, is_stalled() ? 0U : imageLoad(launches_rw, launch_manifold_list).x);
    } else if (stage == rigid_stage_collided) {
        plan(launch_found_manifolds, count(counter_manifolds));
        plan(launch_pending_manifolds, count(counter_pending_manifolds));
    } else {
        lay_out();
    }
}
