// Wakes the marked islands, and lists the balls that are awake. Only those cost time from here on.
#pragma reads islands wake_marks
#pragma writes statuses counters awake
layout(local_size_x = 64) in;

#include "shared/invocation.glsl"
#include "world/world.glsl"

uniform usamplerBuffer islands;
uniform usamplerBuffer wake_marks;
layout(r32ui) uniform uimageBuffer statuses_rw;
layout(r32ui) uniform uimageBuffer counters_rw;
layout(r32ui) uniform writeonly uimageBuffer awake_rw;
uniform bool wakes_all;

void main() {
    uint id = invocation_index();
    if (id >= ball_total) return;
    uint status = imageLoad(statuses_rw, int(id)).x;
    if (!is_present(status)) return;
    bool marked = is_asleep(status) && texelFetch(wake_marks, int(texelFetch(islands, int(id)).x)).x != 0U;
    if (marked || wakes_all || imageLoad(counters_rw, counter_wake_all).x != 0U) {
        status &= status_present | status_sleepless;
        imageStore(statuses_rw, int(id), uvec4(status));
    }
    if (!is_asleep(status)) imageStore(awake_rw, int(imageAtomicAdd(counters_rw, counter_awake, 1U)), uvec4(id));
}
