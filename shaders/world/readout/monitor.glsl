// What the kernels that sum a world up for the plots share. Each group leaves three texels, which the host adds.
layout(local_size_x = 64) in;

#include "world/world.glsl"

layout(r32ui) uniform uimageBuffer sums_rw;

const uint stride = uint(monitor_groups) * 64U;

// Kinetic and potential energy, balls, sleepers; momentum, squared speed; contacts, the deepest overlap, pairs,
// squared strain.
shared mat3x4 sums[64];

mat3x4 combined(mat3x4 a, mat3x4 b) {
    mat3x4 both = a + b;
    both[2].y = max(a[2].y, b[2].y);
    return both;
}

// Adds to what an earlier kernel has left.
void hand_in(mat3x4 own) {
    sums[gl_LocalInvocationIndex] = own;
    memoryBarrierShared();
    barrier();

    if (gl_LocalInvocationIndex != 0U) return;
    mat3x4 earlier;
    for (int i = 0; i < 12; ++i) earlier[i / 4][i % 4] = uintBitsToFloat(imageLoad(sums_rw, int(gl_WorkGroupID.x) * 12 + i).x);
    own = combined(own, earlier);
    for (int other = 1; other < 64; ++other) own = combined(own, sums[other]);
    for (int i = 0; i < 12; ++i) imageStore(sums_rw, int(gl_WorkGroupID.x) * 12 + i, uvec4(floatBitsToUint(own[i / 4][i % 4])));
}
