// The nearest particle of a 3D liquid: its colour, and the depth of a sphere round it.
#include "render/world_view.glsl"

uniform float reach;

in vec2 corner;
flat in vec4 drop;
flat in float depth;

out vec4 colour;

void main() {
    if (dot(corner, corner) > 1.0) discard;
    gl_FragDepth = depth_share(depth - liquid_spacing * (0.6 + reach * (sqrt(1.0 - dot(corner, corner)) - 1.0)));
    colour = vec4(drop.rgb, 1);
}
