// Where a grain is drawn, and in what colour, whether as a quad or as a splat.
#include "parameters"
#include "render/ramp.glsl"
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

vec3 grain_colour(vec4 colour_noise) {
    return is_from_picture(colour_noise) || sand.palette == sand_palette_random ? colour_noise.rgb : ramp_colour(colour_noise.r);
}
