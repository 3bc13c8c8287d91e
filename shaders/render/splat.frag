// Turns the sums of splat.comp into a picture: the grains' mean colour, as opaque as their depth makes it.
#pragma reads splats
#include "render/splat.glsl"

uniform usamplerBuffer splats;
uniform vec2 canvas_pixels;

out vec4 premultiplied;

// A pixel gives this share to each of its four neighbours. The sand is then as grainy as with quads.
const float spread = 0.082;

vec4 sums_at(ivec2 step) {
    ivec2 size = ivec2(canvas_pixels);
    return vec4(texelFetch(splats, splat_at(clamp(ivec2(gl_FragCoord.xy) + step, ivec2(0), size - 1), size)));
}

void main() {
    vec4 sums = (1.0 - 4.0 * spread) * sums_at(ivec2(0)) +
                spread * (sums_at(ivec2(-1, 0)) + sums_at(ivec2(1, 0)) + sums_at(ivec2(0, -1)) + sums_at(ivec2(0, 1)));
    premultiplied = sums / max(sums.w, 1e-6) * (1.0 - exp(-sums.w / units_per_depth));
}
