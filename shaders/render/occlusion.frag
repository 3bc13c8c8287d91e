// How open each place is to the sky, at half the picture's size. A place is in a crease if the depths on its two sides
// are nearer, taken together, than its own.
#include "render/depth_buffer.glsl"

uniform float reach;  // m

out vec4 openness;

void main() {
    const int pairs = 5;
    vec2 pixel = floor(gl_FragCoord.xy) * 2.0 + 0.5;
    float nearness = nearness_at(pixel);
    // Each of 4 x 4 pixels looks in other directions, and shade.frag takes their mean.
    ivec2 cell = ivec2(gl_FragCoord.xy) & 3;
    float lot = (float((cell.x * 4 + cell.y) * 7 & 15) + 0.5) / 16.0;
    vec2 heading = vec2(cos(3.14159265 * 5.0 * lot), sin(3.14159265 * 5.0 * lot));
    float closed = 0.0;
    for (int i = 0; i < pairs; ++i) {
        float share = (float(i) + lot) / float(pairs);
        float metres = reach * (0.1 + 0.9 * share * share);
        vec2 aside = round(heading * max(metres * nearness * focal_pixels, 1.0));
        vec2 nearer = (vec2(nearness_at(pixel + aside), nearness_at(pixel - aside)) - nearness) / max(nearness * nearness, 1e-30);
        // What stands far in front shades nothing here.
        float heed = 1.0 - smoothstep(1.5 * reach, 3.0 * reach, max(nearer.x, nearer.y));
        closed += clamp((nearer.x + nearer.y) / (1.5 * metres), 0.0, 1.0) * heed;
        heading = mat2(-0.7373688, 0.6754903, -0.6754903, -0.7373688) * heading;  // the golden angle
    }
    openness = vec4(vec3(nearness > 0.0 ? 1.0 - closed / float(pairs) : 1.0), 1);
}
