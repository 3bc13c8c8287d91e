// Marks each sleeping island that a moving ball can reach in this slice, so that it is awake for the hit.
#pragma reads positions moves motions statuses islands counters level_extents cell_heads cell_links
#pragma reads ties neighbours link_loads solids solid_centres films
#pragma writes report wake_marks
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/pairs.glsl"
#include "world/broad_phase/search.glsl"
#include "world/broad_phase/may_touch.glsl"

uniform usamplerBuffer counters;
uniform usamplerBuffer islands;
layout(r32ui) uniform writeonly uimageBuffer wake_marks_rw;

bool is_free(uint thing) {
    bool is_there = is_solid(thing) ? !is_gone(solid_at(thing)) : is_present(status_of(thing));
    return is_there && can_move(ball_for(thing));
}

void meet(uint id, uint other) {
    bool sleeps = is_thing_asleep(id);
    if (sleeps == is_thing_asleep(other) || !can_move(ball_for(other)) || !may_touch(id, other)) return;
    imageStore(wake_marks_rw, int(texelFetch(islands, int(ball_for(sleeps ? id : other))).x), uvec4(1));
}

void main() {
    uint id;
    if (!take_from_grid(invocation_index(), id) || !is_free(id)) return;
    bool sleeps = is_thing_asleep(id);
    uint levels = texelFetch(counters, sleeps ? counter_moving_levels : counter_sleeping_levels).x;
    if (LIQUID == 1) levels &= texelFetch(counters, levels_counter_for(id)).x;
    // Within one level the moving ball does the looking, since sleepers are mostly the greater number.
    if (sleeps) levels &= ~(1U << level_in(texelFetch(cell_links, int(id)).y));
    Search search = begin_search(id, levels, false);
    while (goes_on(search)) {
        for (Batch near = next_batch(search); !is_empty(near);) meet(id, pop(near));
    }
    end_search(search);
}
