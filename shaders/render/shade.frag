// What shadows and occlusion leave of each pixel's light. The picture is multiplied by it.
#pragma variant SHADOWS
#pragma variant OCCLUSION
#include "render/depth_buffer.glsl"

layout(binding = 1) uniform sampler2DShadow shadow_map;
layout(binding = 2) uniform sampler2D openness;
uniform vec3 lamp;        // where the light stands
uniform vec3 lamp_right;  // these two are in halves of the map, at a depth of 1
uniform vec3 lamp_up;
uniform float lamp_distance;  // to the world's middle
uniform float map_texel;      // m

out vec4 kept;

// From the neighbours that lie on the same surface.
vec3 normal_at(vec2 pixel, float nearness, vec3 point) {
    vec2 before = nearness - vec2(nearness_at(pixel - vec2(1, 0)), nearness_at(pixel - vec2(0, 1)));
    vec2 after = vec2(nearness_at(pixel + vec2(1, 0)), nearness_at(pixel + vec2(0, 1))) - nearness;
    vec2 slope = mix(after, before, lessThan(abs(before), abs(after)));
    vec3 normal = cross(point_at(pixel + vec2(1, 0), nearness + slope.x) - point, point_at(pixel + vec2(0, 1), nearness + slope.y) - point);
    return normal / max(length(normal), 1e-30);
}

float lit_share(vec3 point) {
    float depth = dot(lamp - point, towards_light);
    vec2 place = 0.5 + 0.5 * vec2(dot(point - lamp, lamp_right), dot(point - lamp, lamp_up)) / depth;
    vec2 texel = 1.0 / vec2(textureSize(shadow_map, 0));
    float lit = 0.0;
    for (int i = 0; i < 4; ++i) {
        vec2 aside = mat2(0.9, 0.3, -0.3, 0.9) * (vec2(i & 1, i >> 1) * 2.0 - 1.0) * texel;
        lit += 0.25 * textureLod(shadow_map, vec3(place + aside, depth / (depth + lamp_distance)), 0.0);
    }
    return place == clamp(place, 0.0, 1.0) ? lit : 1.0;
}

void main() {
    float nearness = nearness_at(gl_FragCoord.xy);
    float light = 1.0;
#if SHADOWS
    vec3 point = point_at(gl_FragCoord.xy, nearness);
    vec3 normal = normal_at(gl_FragCoord.xy, nearness, point);
    // A step off the surface keeps it from shading itself.
    float lit = lit_share(point + (2.0 * normal + towards_light) * map_texel);
    light = mix(lighting(vec3(0)) / lighting(normal), 1.0, 0.1 + 0.9 * lit);
#endif
#if OCCLUSION
    float open = 0.0;
    for (int i = 0; i < 4; ++i) {
        vec2 place = 0.5 * gl_FragCoord.xy + vec2(i & 1, i >> 1) * 2.0 - 1.0;
        open += 0.25 * textureLod(openness, place / vec2(textureSize(openness, 0)), 0.0).x;
    }
    light *= mix(0.25, 1.0, open);
#endif
    kept = vec4(vec3(nearness > 0.0 ? light : 1.0), 1);
}
