// Finds where each contact of a solid touches, now that the balls have moved.
#pragma reads positions moves colliders launches keys impulses solids
#pragma writes manifolds
#define COLLIDERS 0

#include "world/solve/group.glsl"
#include "world/nearest.glsl"

uniform samplerBuffer impulses;
layout(rgba32f) uniform imageBuffer manifolds_rw;
uniform bool starts_slice;

// A segment's two contacts each seek its lowest place as if it leant this much, one each way. So they find the two
// ends of a flat support, and one place on a round one.
const float lean = 0.02;

// `start` is from the collider's pivot. The distance to a convex shape has one valley, which halving finds.
Manifold segment_and_collider(Solid solid, Collider collider, vec3 start, vec3 span, float side) {
    // A share of the way along it, and the distance's slope there: before the valley, and after it.
    vec2 before = vec2(0, -1);
    vec2 after = vec2(1, 1);
    for (int halving = 0; halving < 10; ++halving) {
        float middle = 0.5 * (before.x + after.x);
        float slope = dot(surface_from_pivot(collider, start + span * middle).normal, span) + side * lean * length(span);
        before = slope < 0.0 ? vec2(middle, slope) : before;
        after = slope < 0.0 ? after : vec2(middle, slope);
    }
    // A place that jumped from step to step would make the load chatter.
    float share = mix(before.x, after.x, before.y / (before.y - after.y));
    // A hollow is nearest at an end, and each contact takes one.
    bool is_hollow = collider.pivot.w == shape_hollow;
    bool is_at_end = is_hollow || before.x == 0.0 || after.x == 1.0;
    if (is_at_end) share = is_hollow ? step(side, 0.0) : round(share);
    Surface surface = surface_from_pivot(collider, start + span * share);
    vec3 aside = surface.normal - span * dot(surface.normal, span) / max(dot(span, span), 1e-30);
    vec3 normal = is_at_end || dot(aside, aside) < 0.25 ? surface.normal : normalize(aside);
    bool counts = !is_at_end || solid.radius > radius_of(share == 0.0 ? solid.balls.x : solid.balls.y);
    return Manifold(vec4(1.0 - share, share, 0, 0), spatial(normal), surface.distance - solid.radius,
                    velocity_at(collider, start + span * share - normal * surface.distance), counts ? meeting_flat : meeting_none);
}

// Its edges meet all else, so a face meets only a box's corners and a capsule's two spheres.
Manifold triangle_and_collider(Solid solid, Collider collider, vec3 start, vec3 u, vec3 v) {
    Manifold nearest = Manifold(vec4(1, 0, 0, 0), vec3(0, 1, 0), 1e30, vec3(0), meeting_none);
    int tips = !is_triangle(solid.balls) ? 0 : collider.pivot.w == shape_box ? 8 : 2;
    for (int i = 0; i < tips; ++i) {
        vec3 signs = vec3(ivec3(i, i >> 1, i >> 2) & 1) * 2.0 - 1.0;
        vec4 tip = tips == 8 ? vec4(collider.a.xyz + signs * collider.b.xyz, 0) : i == 0 ? collider.a : collider.b;
        vec3 place = rotated(collider.turn, tip.xyz);
        vec3 weights = barycentric(place - start, u, v);
        Manifold found = across(start + u * weights.y + v * weights.z - place, tip.w + solid.radius, vec4(weights, 0), meeting_flat);
        found.velocity = velocity_at(collider, place + found.normal * tip.w);
        if (is_inside(weights) && found.gap < nearest.gap) nearest = found;
    }
    return nearest;
}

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
