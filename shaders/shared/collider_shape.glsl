// The distance from a point to a collider. Compiled as GLSL and as C++, which places the fills with it.

struct Surface {
    vec3 normal;     // outwards, at the nearest place
    float distance;  // negative inside
};

/// The two languages construct a struct differently.
INLINE Surface make_surface(vec3 normal, float signed_distance) {
    Surface surface;
    surface.normal = normal;
    surface.distance = signed_distance;
    return surface;
}

/// A point on the very axis or centre has no direction, so it takes `fallback`.
INLINE Surface round_surface(vec3 from_core, float radius, vec3 fallback) {
    float span = length(from_core);
    return make_surface(span > 1e-18F ? from_core / span : fallback, span - radius);
}

/// Which sphere of a capsule, from 0 at `a` to 1 at `b`, is nearest to the point.
INLINE float capsule_share(vec3 point, vec3 a, vec3 b, float radius_a, float radius_b) {
    float span = max(length(b - a), 1e-18F);
    vec3 axis = (b - a) / span;
    float along = dot(point - a, axis);
    // A tapered side touches the sphere that lies a little towards the thicker end.
    float sine = clamp((radius_b - radius_a) / span, -0.99999F, 0.99999F);
    float nearest = along + length(point - a - axis * along) * sine / sqrt(1.0F - sine * sine);
    return abs(radius_b - radius_a) >= span ? step(radius_a, radius_b) : clamp(nearest / span, 0.0F, 1.0F);
}

/// The hull of two spheres. A sphere is the case a == b.
INLINE Surface capsule_surface(vec3 point, vec3 a, vec3 b, float radius_a, float radius_b) {
    float share = capsule_share(point, a, b, radius_a, radius_b);
    vec3 axis = (b - a) / max(length(b - a), 1e-18F);
    vec3 sideways = abs(axis.x) + abs(axis.y) > 1e-3F ? normalize(vec3(-axis.y, axis.x, 0)) : vec3(0, 1, 0);
    return round_surface(point - a - (b - a) * share, mix(radius_a, radius_b, share), sideways);
}

INLINE Surface box_surface(vec3 from_centre, vec3 half_size) {
    vec3 side = step(vec3(0), from_centre) * 2.0F - 1.0F;
    vec3 beyond = abs(from_centre) - half_size;
    float most = max(beyond.x, max(beyond.y, beyond.z));
    vec3 face = side * (most == beyond.y ? vec3(0, 1, 0) : most == beyond.x ? vec3(1, 0, 0) : vec3(0, 0, 1));
    return round_surface(side * max(beyond, vec3(0)), -min(most, 0.0F), face);
}

INLINE vec3 rotated(vec4 quaternion, vec3 v) {
    return v + 2.0F * cross(vec3(quaternion), cross(vec3(quaternion), v) + quaternion.w * v);
}

INLINE vec4 inverse_of(vec4 quaternion) {
    return vec4(-vec3(quaternion), quaternion.w);
}

/// A quaternion after a further turn, which is an axis times an angle.
INLINE vec4 turned(vec4 q, vec3 turn) {
    float angle = length(turn);
    vec3 axis = turn * (angle > 1e-6F ? sin(0.5F * angle) / angle : 0.5F);
    float rest = cos(0.5F * angle);
    return vec4(rest * vec3(q) + q.w * axis + cross(axis, vec3(q)), rest * q.w - dot(axis, vec3(q)));
}

/// `point` is in the collider's own frame.
INLINE Surface own_surface(Collider collider, vec3 point) {
    vec3 a = vec3(collider.a);
    vec3 b = vec3(collider.b);
    if (collider.pivot.w == shape_plane) return make_surface(b, dot(point - a, b));
    if (collider.pivot.w == shape_box) return box_surface(point - a, b);
    Surface outer = capsule_surface(point, a, b, collider.a.w, collider.b.w);
    float side = collider.pivot.w == shape_hollow ? -1.0F : 1.0F;
    return make_surface(outer.normal * side, outer.distance * side);
}

INLINE Surface surface_from_pivot(Collider collider, vec3 from_pivot) {
    Surface own = own_surface(collider, rotated(inverse_of(collider.turn), from_pivot));
    return make_surface(rotated(collider.turn, own.normal), own.distance);
}

INLINE Surface surface_of(Collider collider, vec3 point) {
    return surface_from_pivot(collider, point - vec3(collider.pivot));
}
