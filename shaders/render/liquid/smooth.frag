// Blurs the front of a 3D liquid along one axis. In alpha it has its depth, or 0 for none. What lies far before or
// behind is another wave, and is left out.
#pragma variant FIRST  // it takes the picture and the depths that front.frag drew
#include "render/depth_buffer.glsl"

layout(binding = 1) uniform sampler2D front;
uniform vec2 axis;

in vec2 screen;

out vec4 smoothed;

const int taps_a_side = 4;
const float blur_spacings = 2.2;
const float range_spacings = 3.0;

vec4 front_at(vec2 place) {
    // At a texel's very middle, since a depth must not be mixed with none.
    vec2 size = vec2(textureSize(front, 0));
    place = (floor(place * size) + 0.5) / size;
    vec4 found = textureLod(front, place, 0.0);
    if (FIRST == 1 && found.a > 0.0) found.a = 1.0 / max(nearness_at(place * view_pixels), 1e-20);
    return found;
}

void main() {
    vec2 place = 0.5 + 0.5 * screen;
    vec4 own = front_at(place);
    vec2 stride = axis * (blur_spacings * liquid_spacing * focal_pixels / max(own.a, 1e-20) / float(taps_a_side)) / view_pixels;
    vec4 sum = own;
    float weights = 1.0;
    // Both sides count or neither, so that a slope stays where it is.
    for (int tap = 1; tap <= taps_a_side && own.a > 0.0; ++tap) {
        vec4 before = front_at(place - stride * float(tap));
        vec4 after = front_at(place + stride * float(tap));
        float off = max(abs(before.a - own.a), abs(after.a - own.a)) / (range_spacings * liquid_spacing);
        float weight = min(before.a, after.a) > 0.0 ? (1.0 - float(tap) / float(taps_a_side + 2)) * (1.0 - smoothstep(1.0, 2.0, off)) : 0.0;
        sum += (before + after) * weight;
        weights += 2.0 * weight;
    }
    smoothed = sum / weights;
}
