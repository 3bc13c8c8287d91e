// Finds where each contact of a solid touches, now that the balls have moved.
#pragma reads positions moves colliders launches keys impulses solids films
#pragma writes manifolds
#define COLLIDERS 0

#include "world/solve/group.glsl"
#include "world/solid_and_collider.glsl"

uniform samplerBuffer impulses;
layout(rgba32f) uniform imageBuffer manifolds_rw;
uniform bool starts_slice;

Manifold with_collider(uvec2 ids, float side) {
    Solid solid = solid_at(ids.x);
    Collider collider = advanced(collider_at(ids.y - ball_total), elapsed);
    vec3 start = spatial((texelFetch(positions, int(solid.balls.x)).xyz - collider.pivot.xyz) + move_of(solid.balls.x).xyz);
    vec3 u = way_to(solid.balls.y, solid.balls.x);
    if (SPHERES == 0 || !is_triangle(solid.balls)) return segment_and_collider(solid, collider, start, u, side);
    return triangle_and_collider(solid, collider, start, u, way_to(solid.balls.z, solid.balls.x));
}

// A thing that has been pressed through the middle of a face still belongs on the side that it came from.
// A ball can go round a rope in 3D, so there it has no side.
Manifold on_its_side(Manifold m, uint slot, uvec2 ids) {
    Manifold last = READ_MANIFOLD(imageLoad, manifolds_rw, slot);
    vec3 side = starts_slice ? spatial(texelFetch(impulses, int(slot)).xyz) : last.meeting == meeting_flat ? last.normal : vec3(0);
    // An impulse that cohesion can have given may be a pull.
    bool may_pull = FILMS == 1 && starts_slice && !is_liquid(film_of(ids.x)) &&
                    length(side) <= 1.01 * substep * cohesion_between(as_coat(film_of(ids.x)), as_coat(film_of(ids.y)));
    if (may_pull) return m;
    bool has_sides = SPHERES == 0 || is_solid(ids.x) || is_triangle(corners_of(ids.y));
    if (!has_sides || m.meeting != meeting_flat || dot(side, m.normal) >= -0.5 * length(side)) return m;
    m.normal = -m.normal;
    m.gap = -m.gap - 2.0 * (radius_of(ids.x) + radius_of(ids.y));
    return m;
}

void solve(uint slot, uvec2 key) {
    uvec2 ids = collider_last(key);
    Manifold m = is_solid(ids.y) ? on_its_side(between_things(ids), slot, ids) : with_collider(ids, ids == key ? 1.0 : -1.0);
    imageStore(manifolds_rw, int(slot) * manifold_texels, m.weights);
    imageStore(manifolds_rw, int(slot) * manifold_texels + 1, vec4(m.normal, m.gap));
    imageStore(manifolds_rw, int(slot) * manifold_texels + 2, vec4(m.velocity, m.meeting));
}
