// The busiest kernels write motions through a storage block, which on llvmpipe is faster than an image.
// They read them as an image, which need not show such a write, so they must not read a ball again.
#include "world/world.glsl"

layout(std430) writeonly buffer motions_block { vec4 new_motions[]; };

void store_motion(uint ball, Twist motion, float inverse_mass) {
#if SPHERES
    new_motions[2U * ball] = vec4(motion.linear, inverse_mass);
    new_motions[2U * ball + 1U] = vec4(motion.angular, 0);
#else
    new_motions[ball] = vec4(motion.linear.xy, motion.angular.z, inverse_mass);
#endif
}
