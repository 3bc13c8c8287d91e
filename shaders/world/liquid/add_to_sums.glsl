#include "world/liquid/sums.glsl"

layout(std430) buffer drop_sums_block { uint sums[]; };

void add_density(uint ball, uint part, float density) {
    atomicAdd(sums[sum_word(ball, part)], uint(density * density_units + 0.5));
}
