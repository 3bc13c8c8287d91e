// Marks each sleeping island that a moving ball can reach in this tick, so that it is awake for the hit.
#pragma reads positions moves motions statuses islands counters cell_heads cell_links link_loads segments
#pragma writes report wake_marks
layout(local_size_x = 64) in;

#include "shared/invocation.glsl"
#include "world/pairs.glsl"
#include "world/broad_phase/search.glsl"
#include "world/ties.glsl"

uniform usamplerBuffer counters;
uniform usamplerBuffer islands;
layout(r32ui) uniform writeonly uimageBuffer wake_marks_rw;

bool is_free(uint thing) {
    if (!is_segment(thing)) return is_present(status_of(thing)) && can_move(thing);
    Segment segment = segment_at(thing);
    return !is_gone(segment.link) && (can_move(segment.ends.x) || can_move(segment.ends.y));
}

void meet(uint id, uint other) {
    bool sleeps = is_asleep(status_of(id));
    if (sleeps == is_asleep(status_of(other)) || !is_free(other)) return;
    if (is_segment(max(id, other)) && !reaches_segment(min(id, other), max(id, other))) return;
    imageStore(wake_marks_rw, int(texelFetch(islands, int(sleeps ? id : other)).x), uvec4(1));
}

void main() {
    uint id;
    if (!take_from_grid(invocation_index(), id) || !is_free(id)) return;
    bool sleeps = is_asleep(status_of(id));
    uint levels = texelFetch(counters, sleeps ? counter_moving_levels : counter_sleeping_levels).x;
    // Within one level the moving ball does the looking, since sleepers are mostly the greater number.
    search(id, sleeps ? levels & ~(1U << level_of(texelFetch(moves, int(id)).w)) : levels, false);
}
