// Tells which bodies are calm, and marks the shelves of the others.
#pragma reads report rigid_traits rigid_poses rigid_motions rigid_statuses rigid_hits rigid_boxes rigid_anchors
#pragma writes rigid_tempers rigid_grid
#include "world/rigid/each_body.glsl"
#include "world/rigid/search/approach.glsl"
#include "world/rigid/search/grid.glsl"

uniform samplerBuffer rigid_anchors;
layout(r32ui) uniform writeonly uimageBuffer rigid_tempers_rw;
layout(r32ui) uniform uimageBuffer rigid_grid_rw;
uniform bool wakes_all;

uint temper_at_start(uint body) {
    RigidTraits traits = traits_of(body);
    Twist motion = motion_of(body);
    // m; well within the margin of any pair. A fixed body may be endless, so it has to stand quite still.
    float leeway = traits.inverse_mass > 0.0 ? min(traits.slop, 0.01 * rigid_thinnest) : 0.0;
    float radius = traits.inverse_mass > 0.0 ? traits.outer_radius : 1.0;
    float ahead = (length(motion.linear) + length(motion.angular) * radius) * slice_seconds + hit_travel_of(body);
    if (ahead > leeway || traits.kind == kind_silhouette) return temper_brisk;
    vec4 anchor = texelFetch(rigid_anchors, 2 * int(body));
    float drift = distance(anchor.xyz, centre_of(body)) + 2.0 * distance(texelFetch(rigid_anchors, 2 * int(body) + 1), quaternion_of(body)) * radius;
    return anchor.w == 0.0 || wakes_all || drift + ahead > leeway ? temper_drifted : temper_calm;
}

void main() {
    uint body;
    if (!take_body(body)) return;
    bool is_there = is_present(rigid_status_of(body));
    uint temper = is_there ? temper_at_start(body) : temper_brisk;
    imageStore(rigid_tempers_rw, int(body), uvec4(temper));
    if (temper == temper_calm || !is_there || traits_of(body).kind == kind_world) return;
    uint shelf = 1U << shelf_of(body);
    if ((imageLoad(rigid_grid_rw, restless_shelves_word).x & shelf) == 0U) imageAtomicOr(rigid_grid_rw, restless_shelves_word, shelf);
}
