// Adds a particle to the blurred field of the liquid: its colour times its weight, and in alpha that weight. In 2D
// the weights come to 1 inside the liquid. In 3D they come to its thickness in spacings, up to the nearest thing.
#include "render/depth_buffer.glsl"

uniform float reach;
uniform vec2 target_pixels;

in vec2 corner;
flat in vec4 drop;
flat in float depth;

out vec4 sums;

void main() {
    float bell = max(1.0 - dot(corner, corner), 0.0);
    float weight = drop.w * bell * bell * 3.0 / (3.14159265 * reach * reach);
    if (SPHERES == 1 && nearness_at(gl_FragCoord.xy * view_pixels / target_pixels) * (depth - 0.5 * liquid_spacing) > 1.0) weight = 0.0;
    sums = vec4(drop.rgb, 1) * weight;
}
