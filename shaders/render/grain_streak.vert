// A streak for each grain of sand, from where it was last drawn.
#pragma reads grains offsets drawn_places former_looks
#include "render/grain_look.glsl"
#include "render/streak.glsl"

uniform usamplerBuffer grains;
uniform samplerBuffer offsets;
uniform samplerBuffer drawn_places;

void main() {
    uvec4 grain = texelFetch(grains, gl_InstanceID);  // as the struct Grain
    vec4 look = present_look(gl_InstanceID, unpackUnorm4x8(grain.w), uintBitsToFloat(grain.z));
    vec2 place = uintBitsToFloat(grain.xy) + texelFetch(offsets, gl_InstanceID).xy;
    float radius = look.w * pixels_per_unit;
    // As grain.vert does, it draws what is finer than a pixel fainter.
    draw_streak(texelFetch(drawn_places, gl_InstanceID).xy * pixels_per_unit, place * pixels_per_unit, max(radius, 0.5),
                vec4(look.rgb, 1) * min(3.0 * radius * radius, 1.0), canvas_pixels, true);
}
