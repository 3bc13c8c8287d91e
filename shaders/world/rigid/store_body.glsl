// For a kernel that turns a body, or changes whether it can be moved.
#include "world/rigid/body.glsl"

layout(rgba32f) uniform writeonly imageBuffer rigid_inertias_rw;

void store_inertia(uint body, mat3 inverse_inertia) {
    mat3 m = inverse_inertia;
    imageStore(rigid_inertias_rw, int(body) * twist_texels, vec4(m[0][0], m[1][1], m[2][2], 0));
    if (SPHERES == 1) imageStore(rigid_inertias_rw, 2 * int(body) + 1, vec4(m[0][1], m[0][2], m[1][2], 0));
}

mat3 inverse_inertia_at(RigidTraits traits, vec4 turn) {
    mat3 axes = SPHERES == 1 ? matrix_of(product(turn, traits.principal_turn)) : mat3(1);
    vec3 moments = traits.inverse_moments.xyz;
    return mat3(axes[0] * moments.x, axes[1] * moments.y, axes[2] * moments.z) * transpose(axes);
}
