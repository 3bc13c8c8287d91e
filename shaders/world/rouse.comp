// Marks each sleeping island that a moving ball can reach in this tick, so that it is awake for the hit.
layout(local_size_x = 64) in;

#include "shared/invocation.glsl"
#include "world/pairs.glsl"
#include "world/search.glsl"

uniform usamplerBuffer counters;
uniform usamplerBuffer islands;
layout(r32ui) uniform writeonly uimageBuffer marks_rw;

void meet(uint id, vec4 ball, uint other, vec4 other_ball, bool is_peer) {
    bool sleeps = is_asleep(status_of(id));
    if (sleeps == is_asleep(status_of(other)) || !can_move(other)) return;
    imageStore(marks_rw, int(texelFetch(islands, int(sleeps ? id : other)).x), uvec4(1));
}

void main() {
    uint id = invocation_index();
    if (id >= ball_total || !is_present(status_of(id)) || !can_move(id)) return;
    bool sleeps = is_asleep(status_of(id));
    uint levels = texelFetch(counters, sleeps ? counter_moving_levels : counter_sleeping_levels).x;
    // Within one level the moving ball does the looking, since sleepers are mostly the greater number.
    search(id, sleeps ? levels & ~(1U << level_of(texelFetch(moves, int(id)).w)) : levels);
}
