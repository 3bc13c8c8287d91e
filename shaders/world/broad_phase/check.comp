// Starts a slice of a tick. It wakes what was disturbed, and finds out whether the list of contacts still holds:
// it does while no ball has used up its reach.
#pragma reads positions moves motions grips pointers islands wake_marks
#pragma writes statuses report counters
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/broad_phase/reach.glsl"

uniform usamplerBuffer islands;
uniform usamplerBuffer wake_marks;
layout(r32ui) uniform uimageBuffer statuses_rw;
layout(r32ui) uniform uimageBuffer counters_rw;
layout(r32ui) uniform uimageBuffer report_rw;
uniform bool wakes_all;

// Cores that all write one flag would take its cache line from each other.
void note(int counter, bool is_so) {
    if (is_so && imageLoad(counters_rw, counter).x == 0U) imageStore(counters_rw, counter, uvec4(1));
}

void main() {
    uint id = invocation_index();
    if (id >= ball_total || imageLoad(report_rw, report_stalled_slice).x != 0U) return;
    uint old_status = imageLoad(statuses_rw, int(id)).x;
    if (!is_present(old_status)) return;
    // What a stalled search woke, its repeat must wake again.
    uint status = old_status & ~status_waking;
    bool slept = is_asleep(status);
    bool marked = slept && texelFetch(wake_marks, int(texelFetch(islands, int(id)).x)).x != 0U;
    if (marked || wakes_all || imageLoad(counters_rw, counter_wake_all).x != 0U) status &= status_present | status_sleepless;
    if (status != old_status) imageStore(statuses_rw, int(id), uvec4(status));

    vec4 ball = texelFetch(positions, int(id));
    float travel = travel_of(id, ball, 0.0);
    // Half of the margin may be used up.
    bool is_outrun = texelFetch(moves, int(id)).w < ball.w * (1.0 + 0.5 * world.margin) + travel;
    bool is_stale = !is_asleep(status) && (slept || is_outrun);
    if (is_stale && imageLoad(report_rw, report_stale).x == 0U) imageStore(report_rw, report_stale, uvec4(1));
    note(counter_some_sleep, is_asleep(status));
    note(counter_some_move, !is_asleep(status) && can_move(id));
    // The host hears of it five ticks later, and two balls are fast when each goes a radius.
    note(counter_brisk, travel + 5.0 * length(world.gravity) * slice_seconds * tick_seconds > 0.6 * least_radius_of_all);
}
