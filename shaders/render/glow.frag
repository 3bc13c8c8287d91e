// One step of the glow's pyramid: a soft copy of a picture of another size.
#pragma variant BRIGHT  // it keeps what is bright, and little of the rest
layout(binding = 0) uniform sampler2D source;
uniform float gain;
uniform float reach;  // in the source's pixels

in vec2 screen;

out vec4 premultiplied;

void main() {
    vec2 step = reach / vec2(textureSize(source, 0));
    vec3 light = vec3(0);
    for (int i = 0; i < 4; ++i) light += 0.25 * textureLod(source, 0.5 + 0.5 * screen + step * (vec2(i & 1, i >> 1) * 2.0 - 1.0), 0.0).rgb;
    if (BRIGHT == 1) light *= max(light.r, max(light.g, light.b));
    light = min(light * gain, 1.0);
    premultiplied = vec4(light, max(light.r, max(light.g, light.b)));
}
