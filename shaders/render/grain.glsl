// Where a grain is drawn, and in what colour, whether as a quad or as a splat.
#include "parameters"
#include "render/ramp.glsl"
#include "render/speckle.glsl"
#include "sand/half_float.glsl"

uniform float pixels_per_unit;
uniform vec2 canvas_pixels;
uniform bool at_rest;  // draw the untouched sand

vec2 drawn_position(vec2 rest, vec2 offset) {
    vec2 position = rest + (at_rest ? vec2(0) : offset);
    // Rounded for the untouched picture too, or the inverted view would show the rounding everywhere.
    return sand.precision_ == 16 ? round_to_half(position) : position;
}

bool is_from_picture(vec4 colour_noise) {
    return colour_noise.a == 0.0;
}

// Its colour, and in w its radius.
vec4 look_of(int id, vec4 colour_noise, float radius) {
    if (is_from_picture(colour_noise)) return vec4(speckled(colour_noise.rgb, uint(id), sand.shading), radius);
    return vec4(sand.palette == sand_palette_random ? colour_noise.rgb : ramp_colour(colour_noise.r), radius);
}

uniform float former_share;  // that is left of how the grains looked in the last shape

vec4 blended(vec4 look, uvec2 former) {
    return mix(look, vec4(unpackUnorm4x8(former.x).rgb, uintBitsToFloat(former.y)), former_share);
}
