// How a grain looks in this frame.
#pragma variant BLEND  // the shape has just changed
#include "render/grain.glsl"

uniform usamplerBuffer former_looks;

vec4 present_look(int id, vec4 colour_noise, float radius) {
    vec4 look = look_of(id, colour_noise, radius);
#if BLEND
    look = blended(look, texelFetch(former_looks, id).xy);
#endif
    return look;
}
