// What acts on the free bodies from outside before a tick: pointers and sinks.
#pragma reads report sinks islands pointers rigid_traits rigid_poses rigid_travels rigid_shapes
#pragma writes wake_marks rigid_statuses rigid_motions rigid_inertias rigid_grips rigid_seizures
#pragma variant BID  // comes first: each body bids for the pointers that are about to seize, and the nearest wins
#include "world/interact/sinks.glsl"
#include "world/pointers.glsl"
#include "world/rigid/each_body.glsl"
#include "world/rigid/nearest.glsl"
#include "world/rigid/store_body.glsl"

uniform usamplerBuffer islands;
uniform samplerBuffer rigid_travels;
layout(r32ui) uniform writeonly uimageBuffer wake_marks_rw;
layout(r32ui) uniform uimageBuffer rigid_statuses_rw;
layout(r32ui) uniform uimageBuffer rigid_seizures_rw;
layout(rgba32f) uniform writeonly imageBuffer rigid_motions_rw;
layout(rgba32f) uniform imageBuffer rigid_grips_rw;

const uint body_bits = 18U;

void main() {
    uint body;
    if (!take_body(body) || !is_free(body)) return;
    uint status = imageLoad(rigid_statuses_rw, int(body)).x;
    if (!is_present(status)) return;
    mat3 turn = turn_of(body);
    bool removed = met_a_sink(centre_of(body), FETCH_TWIST(rigid_travels, body).linear);
    mat2x4 old_grip = mat2x4(imageLoad(rigid_grips_rw, 4 * int(body)), imageLoad(rigid_grips_rw, 4 * int(body) + 1));
    mat4 grips = mat4(0);
    float deepest = 0.0;
    for (int i = 0; i < int(pointer_total); ++i) {
        Pointer pointer = pointer_at(i);
        vec3 start = spatial(pointer.last - centre_of(body)) * turn;
        vec3 travel = spatial(pointer.travel) * turn;
        float reach = pointer.radius + (pointer.use == pointer_seizes ? 0.0 : length(travel));
        Nearest near = nearest_on_body(body, start, reach);
        vec3 spot = start - near.normal * near.distance;
        if (pointer.use == pointer_holds && old_grip[0].w == float(i + 1) && grips[0].w == 0.0) grips = mat4(old_grip[0], old_grip[1], grips[2], grips[3]);
        if (near.distance >= reach) continue;
        removed = removed || (pointer.use == pointer_erases && (near.distance < 0.0 || distance_to_path(spot, start, travel) < pointer.radius));
        float depth = pointer.radius - near.distance + max(-dot(travel, near.normal), 0.0);
        if (pointer.use == pointer_pushes && depth > deepest) {
            deepest = depth;
            grips[2] = vec4(spot, i + 1);
            grips[3] = vec4(-(turn * near.normal), 0);
        }
        if (pointer.use != pointer_seizes) continue;
        uint bid = (16383U - uint(16000.0 * max(near.distance, 0.0) / reach)) << body_bits | body;
        if (BID == 1) imageAtomicMax(rigid_seizures_rw, i, bid);
        if (BID == 1 || imageLoad(rigid_seizures_rw, i).x != bid) continue;
        grips[0] = vec4(near.distance < 0.0 ? start : spot, i + 1);
        grips[1] = vec4(turn * (grips[0].xyz - start), 0);
    }
    if (BID == 1) return;
    for (int i = 0; i < 4; ++i) imageStore(rigid_grips_rw, 4 * int(body) + i, removed ? vec4(0) : grips[i]);
    if (!removed && grips[0].w + grips[2].w == 0.0) return;
    if (is_asleep(status)) imageStore(wake_marks_rw, int(texelFetch(islands, int(node_of(body))).x), uvec4(1));
    imageStore(rigid_statuses_rw, int(body), uvec4((status & status_sleepless) | (removed ? 0U : status_present)));
    if (!removed) return;
    STORE_TWIST(rigid_motions_rw, body, no_twist, 0)
    store_inertia(body, mat3(0));
}
