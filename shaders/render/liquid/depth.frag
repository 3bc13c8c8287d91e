// How much liquid there is above each place of a 2D world, from 0 to 1. A fan of looks keeps it soft.
#include "render/world_view.glsl"

layout(binding = 1) uniform sampler2D field;
uniform vec2 sky;  // the furthest look, in widths and heights of the picture

in vec2 screen;

out vec4 depth;

const int looks = 24;

void main() {
    vec2 place = 0.5 + 0.5 * screen;
    vec2 aside = vec2(-sky.y * view_pixels.y / view_pixels.x, sky.x * view_pixels.x / view_pixels.y);
    float above = 0.0;
    for (int look = 0; look < looks; ++look) {
        float share = (float(look) + 0.5) / float(looks);
        vec2 way = sky + aside * 0.6 * (fract(float(look) * 0.618034) - 0.5);
        above += min(textureLod(field, place + way * share * sqrt(share), 0.0).a, 1.0);
    }
    depth = vec4(above / float(looks), 0, 0, 1);
}
