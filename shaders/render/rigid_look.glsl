#include "render/paint.glsl"

uniform usamplerBuffer looks;

struct RigidLook {
    uint paint;
    float band;  // m; half the width of a ball's, which shows its spin
    bool is_closed;
    float thickness;
};

const vec3 fixed_colour = SPHERES == 1 ? vec3(0.6, 0.61, 0.66) : vec3(0.36, 0.39, 0.47);

RigidLook look_of(uint body) {
    uvec4 texel = texelFetch(looks, int(body));
    return RigidLook(texel.x, uintBitsToFloat(texel.y), texel.z != 0U, uintBitsToFloat(texel.w));
}
