// The solid parts of a shape's picture, wherever its grains are at home. It closes the gaps between them.
#pragma reads held
#include "parameters"
#include "render/held.glsl"
#include "render/ramp.glsl"

layout(binding = 1) uniform sampler2D picture;
uniform usamplerBuffer held;

in vec2 place;

out vec4 premultiplied;

void main() {
    vec2 corner = floor(place * cells - 0.5);
    vec2 far = place * cells - 0.5 - corner;
    vec2 sums = vec2(0);
    for (int i = 0; i < 4; ++i) {
        vec2 side = vec2(i & 1, i >> 1);
        vec2 weights = mix(1.0 - far, far, side);
        sums += vec2(texelFetch(held, cell_at(corner + side)).xy) * weights.x * weights.y;
    }
    vec4 solid = textureLod(picture, vec2(place.x, 1.0 - place.y), 0.0);
    // What lies between grains is in their shade.
    solid.rgb = sand.image_colours ? solid.rgb * (1.0 - 0.3 * sand.shading) : 0.8 * ramp_colour(0.4) * solid.a;
    premultiplied = solid * smoothstep(0.6, 1.0, sums.y / max(sums.x, 1e-6));
}
