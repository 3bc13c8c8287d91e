// Whether a solid needs a contact with a collider, and where the two are nearest.
#include "world/colliders.glsl"
#include "world/nearest.glsl"

// Whether the collider can come up between the corners. `bound` is the ball round them.
bool can_bulge(Collider collider, Solid solid, vec4 bound, float slack) {
    if (collider.pivot.w == shape_capsule) {
        // A chord dips under an arc by the square of half its length, over the diameter.
        return bound.w * bound.w / (2.0 * (min(collider.a.w, collider.b.w) + solid.radius)) > 0.05 * solid.radius;
    }
    vec3 from_centre = rotated(inverse_of(collider.turn), bound.xyz - collider.pivot.xyz) - collider.a.xyz;
    vec3 past_face = step(collider.b.xyz, abs(from_centre) + bound.w + slack);
    return collider.pivot.w == shape_box && past_face.x + past_face.y + past_face.z > 1.0;
}

// Whether the two can meet within that time, where the solid's corners would not keep them apart. The solid goes no
// further than `slack`.
bool needs_contact(Collider collider, Solid solid, vec4 bound, float slack, float seconds) {
    float clear = clearance(collider, bound.xyz, seconds);
    bool is_thicker = false;
    bool is_anchored = false;
    for (int i = 0; i < 3; ++i) {
        vec4 ball = texelFetch(positions, int(solid.balls[i]));
        is_thicker = is_thicker || solid.radius > ball.w;
        is_anchored = is_anchored || (!can_move(solid.balls[i]) && surface_of(collider, ball.xyz).distance < 0.9 * solid.radius);
    }
    // What is pinned in a collider could never get out of it.
    if (is_anchored || clear > bound.w + solid.radius + slack) return false;
    return is_thicker || can_bulge(collider, solid, bound, slack + surface_of(collider, bound.xyz).distance - clear);
}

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
