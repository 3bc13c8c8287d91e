// For a kernel that adds what walls or grains stand for to the density of particles.
#include "world/liquid/drops.glsl"

layout(r32ui) uniform uimageBuffer drop_sums_rw;

void add_density(uint ball, int part, float density) {
    imageAtomicAdd(drop_sums_rw, 2 * int(ball) + part, uint(density * density_units + 0.5));
}
