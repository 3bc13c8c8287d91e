// The nearest places of a solid and a ball, or of two segments.
#include "world/colliders.glsl"
#include "world/manifold.glsl"

// Differences come first, so that no bits are lost far from the origin.
vec3 way_to(uint ball, uint from) {
    return spatial((texelFetch(positions, int(ball)).xyz - texelFetch(positions, int(from)).xyz) +
                   (texelFetch(moves, int(ball)).xyz - texelFetch(moves, int(from)).xyz));
}

// The weights of the corners 0, u and v for the point's foot in their plane. A segment has no inside.
vec3 barycentric(vec3 point, vec3 u, vec3 v) {
    vec3 normal = cross(u, v);
    float area = dot(normal, normal);
    vec2 far = vec2(dot(cross(point, v), normal), dot(cross(u, point), normal)) / max(area, 1e-36);
    return area > 1e-10 * dot(u, u) * dot(v, v) ? vec3(1.0 - far.x - far.y, far) : vec3(-1);
}

bool is_inside(vec3 weights) {
    return all(greaterThan(weights, vec3(0)));
}

vec3 nearest_on_rim(vec3 point, vec3 u, vec3 v) {
    vec3 shares = vec3(nearest_share(point, u), nearest_share(point, v), nearest_share(point - u, v - u));
    vec3 away = vec3(distance(point, u * shares.x), distance(point, v * shares.y), distance(point, mix(u, v, shares.z)));
    if (u == v || away.x <= min(away.y, away.z)) return vec3(1.0 - shares.x, shares.x, 0);
    return away.y <= away.z ? vec3(1.0 - shares.y, 0, shares.y) : vec3(0, 1.0 - shares.z, shares.z);
}

// `apart` goes from the second thing's core to the first's.
Manifold across(vec3 apart, float radii, vec4 weights, float meeting) {
    Surface surface = round_surface(apart, radii, vec3(0, 1, 0));
    return Manifold(weights, surface.normal, surface.distance, vec3(0), meeting);
}

Manifold ball_and_solid(uint ball, uvec3 corners, float radii) {
    vec3 point = way_to(ball, corners.x);
    vec3 u = way_to(corners.y, corners.x);
    vec3 v = way_to(corners.z, corners.x);
    vec3 foot = SPHERES == 1 ? barycentric(point, u, v) : vec3(-1);
    vec3 weights = is_inside(foot) ? foot : nearest_on_rim(point, u, SPHERES == 1 ? v : u);
    bool is_flat = is_triangle(corners) ? is_inside(foot) : weights.x > 0.0 && weights.y > 0.0;
    return across(point - u * weights.y - v * weights.z, radii, vec4(1, -weights), is_flat ? meeting_flat : meeting_round);
}

Manifold two_segments(uvec2 first, uvec2 second, float radii) {
    vec3 u = way_to(first.y, first.x);
    vec3 v = way_to(second.y, second.x);
    vec3 start = way_to(first.x, second.x);
    vec3 normal = cross(u, v);
    // The lines' nearest place on the first, and then each segment's nearest to the other's.
    float s = clamp(dot(cross(v, start), normal) / max(dot(normal, normal), 1e-36), 0.0, 1.0);
    float t = nearest_share(start + u * s, v);
    s = nearest_share(v * t - start, u);
    bool crosses = min(s, t) > 0.0 && max(s, t) < 1.0;
    return across(start + u * s - v * t, radii, vec4(1.0 - s, s, t - 1.0, -t), crosses ? meeting_flat : meeting_none);
}

// The second is a solid.
Manifold between_things(uvec2 ids) {
    float radii = radius_of(ids.x) + radius_of(ids.y);
    if (SPHERES == 1 && is_solid(ids.x)) return two_segments(corners_of(ids.x).xy, corners_of(ids.y).xy, radii);
    return ball_and_solid(ids.x, corners_of(ids.y), radii);
}
