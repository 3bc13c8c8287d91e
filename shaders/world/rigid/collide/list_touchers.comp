// Gives each touch the load that it had in the last slice, and lists the touchers that are awake.
#pragma reads report launches near_touchers motions statuses solids rigid_poses rigid_motions touches touch_counts
#pragma writes counters rigid_shares shared_bodies touch_loads touchers
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/rigid/collide/share.glsl"
#include "world/rigid/touch_loads.glsl"

layout(r32ui) uniform writeonly uimageBuffer touchers_rw;

void main() {
    uint toucher;
    if (!take_near_toucher(invocation_index(), toucher) || is_stalled()) return;
    int count = touch_count_of(toucher);
    TouchLoad olds[most_touches];
    for (int i = 0; i < most_touches; ++i) olds[i] = load_of_touch(toucher, i);
    bool is_awake = !is_asleep(status_of(ball_of_toucher(toucher)));
    for (int index = 0; index < most_touches; ++index) {
        TouchLoad load = TouchLoad(no_body, vec3(0), 0.0, vec3(0), vec3(0), 0.0, 0.0);
        if (index < count) {
            Touch touch = touch_at(toucher, index);
            load = TouchLoad(touch.body, normal_of(touch), 0.0, vec3(0), vec3(0), touch.gap, 0.0);
            bool has_inherited = false;
            for (int i = 0; i < most_touches; ++i) {
                if (has_inherited || olds[i].body != touch.body || dot(olds[i].normal, load.normal) < 0.9) continue;
                load = TouchLoad(touch.body, load.normal, olds[i].load, across(olds[i].friction, load.normal), olds[i].rolling, touch.gap, olds[i].prop);
                olds[i].body = no_body;
                has_inherited = true;
            }
            if (is_awake) take_share(touch.body);
            for (int i = 0; SOLIDS == 1 && is_awake && i < 3; ++i) {
                if (weights_of(touch)[i] > 0.0) imageAtomicAdd(rigid_shares_rw, int(party_of_toucher(toucher)[i]), 1U);
            }
        }
        store_touch_load(toucher, index, load);
    }
    if (count == 0 || !is_awake) return;
    uint place = imageAtomicAdd(counters_rw, SOLIDS == 1 ? counter_solid_touchers : counter_ball_touchers, 1U);
    imageStore(touchers_rw, int(place + uint(SOLIDS) * ball_total), uvec4(toucher));
}
