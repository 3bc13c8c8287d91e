// The places that a finished picture's depths stand for.
#include "render/world_view.glsl"

layout(binding = 0) uniform sampler2D depths;

// 0 for nothing. Across a plane it changes evenly from pixel to pixel.
float nearness_at(vec2 pixel) {
    float share = textureLod(depths, pixel / view_pixels, 0.0).x;
    return (1.0 - share) / (max(share, 1e-9) * eye_distance);
}

vec3 point_at(vec2 pixel, float nearness) {
    vec2 slope = (pixel - 0.5 * view_pixels) / focal_pixels;
    return eye + (forward + right * slope.x + up * slope.y) / max(nearness, 1e-20);
}
