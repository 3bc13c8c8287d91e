// A 2D liquid is where its field is dense enough. Its rim is lit as if it were rounded.
#include "render/liquid/tint.glsl"

layout(binding = 1) uniform sampler2D field;
layout(binding = 2) uniform sampler2D depths_below;

in vec2 screen;

out vec4 premultiplied;

// A particle by itself then shows at about its own size.
const float threshold = 0.25;

void main() {
    vec2 place = 0.5 + 0.5 * screen;
    vec4 sums = textureLod(field, place, 0.0);
    vec2 texel = 1.0 / vec2(textureSize(field, 0));
    vec2 fall = vec2(textureLod(field, place - vec2(texel.x, 0), 0.0).a - textureLod(field, place + vec2(texel.x, 0), 0.0).a,
                     textureLod(field, place - vec2(0, texel.y), 0.0).a - textureLod(field, place + vec2(0, texel.y), 0.0).a);
    float steepness = max(length(fall / (2.0 * texel * view_pixels)), 1e-6);  // for each pixel
    float coverage = clamp((sums.a - threshold) / steepness + 0.5, 0.0, 1.0);

    float rim = 1.0 - smoothstep(threshold, 0.55, sums.a);
    float facing = dot(fall / max(length(fall), 1e-9), normalize(vec2(dot(towards_light, right), dot(towards_light, up)) + vec2(0, 1e-3)));
    vec4 liquid = tinted(sums.rgb / max(sums.a, 1e-4), textureLod(depths_below, place, 0.0).x, 0.0, 0.82);
    premultiplied = with_shine(liquid, rim * (0.12 + 0.6 * pow(max(facing, 0.0), 3.0))) * coverage;
}
