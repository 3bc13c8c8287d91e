// A body with darker edges, so that like bodies in a stack can be told apart.
#include "render/world_view.glsl"

flat in vec4 paint;
in vec2 band;
#if SPHERES
in vec3 normal;
in vec3 from_eye;
in vec3 creases;
#else
in vec2 place;
flat in float side;
#endif

out vec4 premultiplied;

void main() {
    float on_band = clamp((band.y - abs(band.x)) / max(fwidth(band.x), 1e-20) + 0.5, 0.0, 1.0) * sign(band.y);
    vec3 colour = paint.rgb * (1.0 - 0.4 * on_band * paint.w);
#if SPHERES
    vec3 pixels = creases / max(fwidth(creases), 1e-6);
    float on_edge = clamp(1.2 - min(min(pixels.x, pixels.y), pixels.z), 0.0, 1.0);
    gl_FragDepth = depth_share(dot(from_eye, forward));
    premultiplied = vec4(min(colour * lighting(normal / max(length(normal), 1e-6)) * (1.0 - 0.3 * on_edge * paint.w), 1.0), 1);
#else
    float coverage = clamp(0.8 - place.y, 0.0, 1.0) * clamp(1.8 + place.y, 0.0, 1.0);
    premultiplied = side < 0.0 ? vec4(colour, 1) : vec4(colour * (0.85 - 0.3 * paint.w), 1) * coverage;
#endif
}
