// A collider, drawn from the same distance function that the balls feel.
#include "render/world_view.glsl"
#include "world/colliders.glsl"

in vec2 screen;
flat in uint index;
out vec4 premultiplied;

const vec3 slate = vec3(0.36, 0.39, 0.47);

void main() {
    Collider collider = collider_at(index);
    vec2 slope = screen * view_pixels * 0.5 / focal_pixels;
    vec3 ray = forward + right * slope.x + up * slope.y;
    bool is_plane = collider.shape.x == shape_plane;
    float pixel = eye_distance / focal_pixels;
#if SPHERES
    ray = normalize(ray);
    // A plane is seen from its open side only, so the near walls of a box do not hide what is in it.
    float travelled = is_plane ? surface_of(collider, eye).distance / max(-dot(ray, collider.b.xyz), 1e-6) : 0.0;
    for (int i = 0; i < 64 && !is_plane; ++i) {
        float clear = surface_of(collider, eye + ray * travelled).distance;
        if (clear < 0.25 * pixel || travelled > 4.0 * eye_distance) break;
        travelled += clear;
    }
    vec3 point = eye + ray * travelled;
    Surface surface = surface_of(collider, point);
    bool outside = any(lessThan(point, lowest - 0.1 * pixel)) || any(greaterThan(point, highest + 0.1 * pixel));
    if (travelled <= 0.0 || surface.distance > pixel || (is_plane && outside)) discard;
    gl_FragDepth = depth_share(depth_of(point));
    premultiplied = vec4(slate * lighting(surface.normal) * (is_plane ? 0.5 : 1.0), 1);
#else
    vec3 point = spatial(eye + ray * eye_distance);
    float inside = -surface_of(collider, point).distance / pixel;
    // A plane is a line, and what is thinner than a pixel still shows.
    float coverage = clamp(inside + 1.0, 0.0, 1.0) * (is_plane ? clamp(3.0 - inside, 0.0, 1.0) : 1.0);
    bool outside = any(lessThan(point.xy, lowest.xy - 3.0 * pixel)) || any(greaterThan(point.xy, highest.xy + 3.0 * pixel));
    premultiplied = vec4(slate, 1) * (is_plane && outside ? 0.0 : coverage);
#endif
}
