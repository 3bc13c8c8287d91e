// Overflow contacts share balls, so their changes are summed apart and added afterwards. The sums are
// integers, whose order does not matter. Spin counts as a surface speed, and a shift as one for a substep.
#include "world/world.glsl"

layout(r32i) uniform iimageBuffer jacobi_sums_rw;

const int jacobi_velocity = 0;
const int jacobi_spin = 3;
const int jacobi_shift = 6;
const int jacobi_count = 9;  // of the contacts that a first pass picked out
const int jacobi_turn = 10;

// In 2D only the axes from flat_axes.x up to flat_axes.y are in use.
void add_to_sum(uint ball, int part, vec3 change, ivec2 flat_axes) {
    ivec3 units = ivec3(round(clamp(change / jacobi_unit, -2e9, 2e9)));
    ivec2 axes = SPHERES == 1 ? ivec2(0, 3) : flat_axes;
    for (int axis = axes.x; axis < axes.y; ++axis) {
        imageAtomicAdd(jacobi_sums_rw, int(ball) * jacobi_words + part + axis, units[axis]);
    }
}
