// All that acts on the balls from outside before a tick: pointers, sinks and moving colliders. A ball that
// they touch wakes with its island. Each ball also blocks the births that would overlap it.
#pragma reads positions motions colliders slabs sinks islands travels pointers births
#pragma writes report statuses grips blocked_births counters wake_marks
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/colliders.glsl"
#include "world/interact/sinks.glsl"
#include "world/pointers.glsl"

uniform samplerBuffer motions;
uniform samplerBuffer travels;
uniform samplerBuffer births;
uniform usamplerBuffer islands;
layout(r32ui) uniform uimageBuffer statuses_rw;
layout(rgba32f) uniform imageBuffer grips_rw;
layout(r32ui) uniform writeonly uimageBuffer wake_marks_rw;
layout(r32ui) uniform writeonly uimageBuffer blocked_births_rw;
layout(r32ui) uniform writeonly uimageBuffer counters_rw;
layout(r32ui) uniform uimageBuffer report_rw;
uniform uint birth_total;
uniform bool colliders_move;

bool meets_a_moving_collider(vec3 centre, float reach) {
    bool meets = false;
    for (int word = 0; colliders_move && word < collider_words(); ++word) {
        for (uint near = colliders_near(centre, reach, word); near != 0U; near &= near - 1U) {
            Collider collider = collider_at(uint(32 * word + findLSB(near)));
            bool moving = collider.velocity.xyz != vec3(0) || collider.spin.xyz != vec3(0);
            meets = meets || (moving && clearance(collider, centre, tick_seconds) < reach);
        }
    }
    return meets;
}

void main() {
    uint id = invocation_index();
    if (id >= ball_total || imageLoad(report_rw, report_stalled_slice).x != 0U) return;
    uint status = imageLoad(statuses_rw, int(id)).x;
    if (!is_present(status)) return;
    vec4 ball = texelFetch(positions, int(id));
    float reach = ball.w * (1.0 + world.margin);
    bool pinned = texelFetch(motions, int(id) * twist_texels).w == 0.0;

    for (int birth = 0; birth < int(birth_total); ++birth) {
        vec4 place = texelFetch(births, 2 * birth);
        if (distance(place.xyz, ball.xyz) < place.w + ball.w) imageStore(blocked_births_rw, birth, uvec4(1));
    }

    bool removed = !pinned && met_a_sink(ball.xyz, spatial(texelFetch(travels, int(id)).xyz));
    // A collider may come up between a solid's corners.
    bool touched = meets_a_moving_collider(ball.xyz, reach + (solid_total > 0U && id < tied_total ? longest_link : 0.0));
    vec4 old_grip = imageLoad(grips_rw, int(id));
    vec4 grip = vec4(0);
    for (int i = 0; i < int(pointer_total); ++i) {
        Pointer pointer = pointer_at(i);
        removed = removed || (pointer.use == pointer_erases && sweeps(pointer, ball.xyz, ball.w));
        touched = touched || (pointer.use == pointer_pushes && sweeps(pointer, ball.xyz, reach));
        if (pointer.use == pointer_holds && old_grip.w == float(i + 1) && grip.w == 0.0) grip = old_grip;
        bool seizes = pointer.use == (pinned ? pointer_seizes_pins : pointer_seizes);
        if (seizes && distance(ball.xyz, pointer.last) < pointer.radius + ball.w) {
            grip = vec4(ball.xyz - pointer.last, i + 1);
        }
    }
    imageStore(grips_rw, int(id), removed ? vec4(0) : grip);

    if (!removed && !touched && grip.w == 0.0) return;
    if (is_asleep(status)) imageStore(wake_marks_rw, int(texelFetch(islands, int(id)).x), uvec4(1));
    if (removed || is_asleep(status)) imageStore(report_rw, report_stale, uvec4(1));
    // A pinned ball belongs to no island, and may hold up any.
    if (pinned && (removed || grip.w > 0.0)) imageStore(counters_rw, counter_wake_all, uvec4(1));
    imageStore(statuses_rw, int(id), uvec4((status & status_sleepless) | (removed ? 0U : status_present)));
}
