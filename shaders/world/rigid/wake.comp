// Wakes the bodies whose islands are marked, and gives each that is awake its mass.
#pragma reads report islands wake_marks rigid_traits rigid_poses
#pragma writes counters rigid_statuses rigid_motions rigid_inertias
#include "world/rigid/each_body.glsl"
#include "world/rigid/store_body.glsl"

uniform usamplerBuffer islands;
uniform usamplerBuffer wake_marks;
layout(r32ui) uniform uimageBuffer counters_rw;
layout(r32ui) uniform uimageBuffer rigid_statuses_rw;
layout(rgba32f) uniform imageBuffer rigid_motions_rw;
uniform bool wakes_all;

void main() {
    uint body;
    if (!take_body(body) || !is_free(body)) return;
    uint status = imageLoad(rigid_statuses_rw, int(body)).x;
    bool is_marked = is_asleep(status) && texelFetch(wake_marks, int(texelFetch(islands, int(node_of(body))).x)).x != 0U;
    if (is_marked || wakes_all || imageLoad(counters_rw, counter_wake_all).x != 0U) {
        status &= status_present | status_sleepless;
        imageStore(rigid_statuses_rw, int(body), uvec4(status));
    }
    if (!is_present(status) || is_asleep(status)) return;
    if (imageLoad(counters_rw, counter_some_move).x == 0U) imageStore(counters_rw, counter_some_move, uvec4(1));
    vec4 first = imageLoad(rigid_motions_rw, int(body) * twist_texels);
    if (first.w > 0.0) return;
    imageStore(rigid_motions_rw, int(body) * twist_texels, vec4(first.xyz, traits_of(body).inverse_mass));
    store_inertia(body, inverse_inertia_at(traits_of(body), quaternion_of(body)));
}
