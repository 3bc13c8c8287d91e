// A collider, drawn from the same distance function that the balls feel.
#pragma variant WALLS  // of the bounds: still planes, which cover much of the picture
#include "render/floor.glsl"
#include "render/paint.glsl"
#include "world/colliders.glsl"

in vec2 screen;
flat in Collider shown;
flat in uint paint;
out vec4 premultiplied;

const vec3 slate = SPHERES == 1 ? vec3(0.6, 0.61, 0.66) : vec3(0.36, 0.39, 0.47);

// A spinning sphere looks the same at every turn, so it gets stripes like a beach ball's.
float stripes(Collider collider, vec3 point) {
    if (collider.spin.xyz == vec3(0) || collider.a != collider.b) return 1.0;
    vec3 own = rotated(inverse_of(collider.turn), point - collider.pivot.xyz) - collider.a.xyz;
    vec3 across = SPHERES == 1 && abs(collider.spin.y) > abs(collider.spin.z) ? own.xzy : own;
    return 0.85 + 0.15 * clamp(20.0 * sin(12.0 * atan(across.y, across.x + 1e-20)), -1.0, 1.0);
}

// A surface is seen from its open side only, so the near walls of a box or a drum do not hide what is in it.
float distance_along(Collider collider, vec3 ray, float pixel) {
    if (collider.pivot.w == shape_plane) {
        Surface seen = surface_of(collider, eye);
        return seen.distance / max(-dot(ray, seen.normal), 1e-6);
    }
    if (collider.pivot.w == shape_hollow) {
        vec3 to_centre = collider.pivot.xyz + rotated(collider.turn, collider.a.xyz) - eye;
        vec3 aside = cross(to_centre, ray);
        float half_chord_squared = collider.a.w * collider.a.w - dot(aside, aside);
        return half_chord_squared > 0.0 ? dot(to_centre, ray) + sqrt(half_chord_squared) : -1.0;
    }
    float travelled = 0.0;
    for (int i = 0; i < 64; ++i) {
        float clear = surface_of(collider, eye + ray * travelled).distance;
        if (clear < 0.25 * pixel || travelled > 4.0 * eye_distance) break;
        travelled += clear;
    }
    return travelled;
}

void main() {
    Collider collider = shown;
    if (WALLS == 1) collider = Collider(shown.a, shown.b, vec4(shown.pivot.xyz, shape_plane), vec4(0, 0, 0, 1), vec4(0), vec4(0));
    vec2 slope = screen * view_pixels * 0.5 / focal_pixels;
    vec3 ray = forward + right * slope.x + up * slope.y;
    bool is_plane = collider.pivot.w == shape_plane;
    bool is_hollow = collider.pivot.w == shape_hollow;
    float pixel = eye_distance / focal_pixels;
#if SPHERES
    ray = normalize(ray);
    float travelled = distance_along(collider, ray, pixel);
    vec3 point = eye + ray * travelled;
    Surface surface = surface_of(collider, point);
    bool outside = any(lessThan(point, lowest - 0.1 * pixel)) || any(greaterThan(point, highest + 0.1 * pixel));
    bool on_floor = WALLS == 1 || (is_plane && is_floor(surface.normal));
    vec4 ground = floor_at(point, max(fwidth(point.xz), 1e-9), painted(paint, view.floor), WALLS == 1);
    if (travelled <= 0.0 || surface.distance > pixel || (on_floor ? ground.a == 0.0 : is_plane && outside)) discard;
    gl_FragDepth = depth_share(depth_of(point));
    // A solid stands out from any wall behind it.
    float light = (is_plane || is_hollow ? 0.45 : 1.0) * lighting(surface.normal);
    premultiplied = on_floor ? ground : vec4(min(painted(paint, slate) * stripes(collider, point) * light, 1.0), 1);
#else
    vec3 point = spatial(eye + ray * eye_distance);
    float inside = -surface_of(collider, point).distance / pixel;
    // A plane is a line and a hollow sphere a ring, and what is thinner than a pixel still shows.
    float thickness = is_plane ? 3.0 : is_hollow ? 1.0 + 0.04 * collider.a.w / pixel : 1e30;
    float coverage = clamp(inside + 1.0, 0.0, 1.0) * clamp(thickness - inside, 0.0, 1.0);
    // It ends as softly as the wall that it meets, so that their corner is square.
    vec2 beyond = max(lowest.xy - point.xy, point.xy - highest.xy) / pixel;
    if (is_plane) coverage = min(coverage, clamp(thickness - max(beyond.x, beyond.y), 0.0, 1.0));
    premultiplied = vec4(painted(paint, slate) * stripes(collider, point), 1) * coverage;
#endif
}
