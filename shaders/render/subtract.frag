// The inverted view: the picture of the untouched sand minus that of the present sand, both over black.
#include "parameters"

layout(binding = 0) uniform sampler2D untouched;
layout(binding = 1) uniform sampler2D present;

out vec4 premultiplied;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 missing = texelFetch(untouched, pixel, 0).rgb - texelFetch(present, pixel, 0).rgb;
    vec3 colour = view.mode == view_mode_difference ? abs(missing) : max(missing, 0.0);
    // The least alpha that can hold this colour, so that a background shows wherever it is black.
    premultiplied = vec4(colour, max(colour.r, max(colour.g, colour.b)));
}
