// Where colliders meet flush or overlap, an edge of one lies in the surface of another, and a ball must not
// feel it. So a contact counts only if no nearer collider covers the spot that it touches.
#pragma variant SEAMS  // there are two colliders or more, and one has an edge
#include "world/colliders.glsl"

// A step or a crack under this share of a ball's radius is flush. Resting contacts overlap about as much.
const float flush = 0.01;

// In how many directions the surface nearest to a point is curved: none on a face, and all on a corner.
int roundness(Collider collider, vec3 from_pivot) {
    vec3 point = rotated(inverse_of(collider.turn), from_pivot);
    if (collider.pivot.w == shape_box) {
        return int(dot(vec3(greaterThan(abs(point - collider.a.xyz), collider.b.xyz)), vec3(1))) - 1;
    }
    float share = capsule_share(point, collider.a.xyz, collider.b.xyz, collider.a.w, collider.b.w);
    return collider.pivot.w != shape_capsule ? 0 : share > 0.0 && share < 1.0 ? SPHERES : SPHERES + 1;
}

// The share of a contact that falls to this collider: 1 if it is alone there, 0 if another covers it, and
// 1 / n where n have the same surface. The ball has gone `move` from `ball.xyz`, `seconds` into the tick.
float exposure(uint index, vec4 ball, vec3 move, float seconds) {
#if SEAMS
    Collider own = advanced(collider_at(index), seconds);
    vec3 from_pivot = spatial((ball.xyz - own.pivot.xyz) + move);
    Surface surface = surface_from_pivot(own, from_pivot);
    vec3 to_spot = spatial(-surface.normal * surface.distance);
    float rounding = 5e-7 * (length(ball.xyz) + length(from_pivot));
    float tolerance = flush * ball.w + rounding;
    // One ranking for all, so that the best is never covered. A face beats an edge that is about as near.
    int curves = roundness(own, from_pivot);
    float rank = surface.distance + 2.0 * tolerance * float(curves);
    // Two faces of a shallow crease both bear the ball.
    float tie = curves == 0 ? tolerance : 0.01 * tolerance + rounding;
    float sharers = 1.0;
    bool is_covered = false;
    for (int word = 0; word < collider_words(); ++word) {
        uint near = colliders_near(ball.xyz + move + to_spot, tolerance, word);
        for (near &= int(index >> 5) == word ? ~(1U << (index & 31U)) : ~0U; near != 0U; near &= near - 1U) {
            Collider other = collider_at(uint(32 * word + findLSB(near)));
            // A ball that begins the slice with its centre inside one needs them all to get out.
            bool was_outside = surface_of(advanced(other, slice_start), spatial(ball.xyz)).distance > 0.0;
            other = advanced(other, seconds);
            vec3 centre = spatial((ball.xyz - other.pivot.xyz) + move);
            float away = surface_from_pivot(other, centre).distance;
            float lead = rank - (away + 2.0 * tolerance * float(roundness(other, centre)));
            bool meets = was_outside && surface_from_pivot(other, centre + to_spot).distance <= tolerance;
            is_covered = is_covered || (meets && lead > tie);
            sharers += meets && abs(lead) <= tie ? 1.0 : 0.0;
        }
    }
    return is_covered ? 0.0 : 1.0 / sharers;
#else
    return 1.0;
#endif
}
