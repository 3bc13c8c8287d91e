// Lights the smoothed front of a 3D liquid. The thicker it is, the more it hides, and at a glance it mirrors the sky.
#include "render/depth_buffer.glsl"
#include "render/liquid/tint.glsl"

layout(binding = 1) uniform sampler2D field;
layout(binding = 2) uniform sampler2D front;
uniform float clear_spacings;  // this much of it hides most of what is behind

in vec2 screen;

out vec4 premultiplied;

float depth_at(vec2 pixel) {
    return textureLod(front, pixel / view_pixels, 0.0).a;
}

// From the neighbours that lie on the same wave.
vec3 normal_at(vec2 pixel, float depth, vec3 point) {
    vec2 stride = view_pixels / vec2(textureSize(front, 0));
    vec2 before = depth - vec2(depth_at(pixel - vec2(stride.x, 0)), depth_at(pixel - vec2(0, stride.y)));
    vec2 after = vec2(depth_at(pixel + vec2(stride.x, 0)), depth_at(pixel + vec2(0, stride.y))) - depth;
    vec2 lesser = mix(after, before, lessThan(abs(before), abs(after)));
    vec2 slope = mix(0.5 * (before + after), lesser, greaterThan(abs(before - after), vec2(0.5 * liquid_spacing)));
    vec3 normal = cross(point_at(pixel + vec2(stride.x, 0), 1.0 / (depth + slope.x)) - point,
                        point_at(pixel + vec2(0, stride.y), 1.0 / (depth + slope.y)) - point);
    return normal / max(length(normal), 1e-30);
}

void main() {
    vec2 pixel = (0.5 + 0.5 * screen) * view_pixels;
    float thickness = textureLod(field, pixel / view_pixels, 0.0).a;
    vec4 near = textureLod(front, pixel / view_pixels, 0.0);
    float coverage = smoothstep(0.2, 0.4, thickness);
    if (coverage == 0.0 || near.a == 0.0 || nearness_at(pixel) * near.a > 1.0) discard;
    vec3 point = point_at(pixel, 1.0 / near.a);
    vec3 normal = normal_at(pixel, near.a, point);
    vec3 ray = normalize(point - eye);
    float foam = smoothstep(0.5, 0.95, min(near.r, min(near.g, near.b)));
    vec4 liquid = tinted(near.rgb, 1.0 - exp(-thickness / clear_spacings), foam, 0.58);
    liquid.rgb = min(liquid.rgb * mix(1.0, lighting(normal), 0.85) * 1.2, liquid.a);

    vec3 mirrored = reflect(ray, normal);
    float glance = 0.04 + 0.8 * pow(1.0 - clamp(-dot(ray, normal), 0.0, 1.0), 3.5);
    float sun = pow(max(dot(mirrored, towards_light), 0.0), 60.0);
    // The sky is brightest just over the horizon, which shows each ripple.
    float sky = smoothstep(-0.25, 0.1, mirrored.y) * (1.0 - 0.75 * smoothstep(0.15, 0.6, mirrored.y));
    premultiplied = with_shine(liquid, 1.4 * glance * sky + 0.85 * sun) * coverage;
}
