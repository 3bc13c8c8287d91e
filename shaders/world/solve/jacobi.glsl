// Overflow contacts share balls, so their changes are summed apart and added afterwards. The sums are
// integers, whose order does not matter. Spin counts as a surface speed, and a shift as one for a substep.
#include "world/world.glsl"

layout(r32i) uniform iimageBuffer jacobi_sums_rw;

// Where each part starts among a ball's words. A disc has one axis of spin, and only the simple responses shift.
const int jacobi_count = 0;  // of the contacts that a first pass picked out
const int jacobi_turn = 1;
const int jacobi_velocity = 2;
const int jacobi_spin = jacobi_velocity + 2 + SPHERES;
const int jacobi_shift = jacobi_spin + 1 + 2 * SPHERES;

int jacobi_word(uint ball, int part) {
    return int(ball * jacobi_words) + part;
}

// The first axis of that part, and the one past its last.
ivec2 axes_of(int part) {
    return SPHERES == 1 ? ivec2(0, 3) : part == jacobi_spin ? ivec2(2, 3) : ivec2(0, 2);
}

void add_to_sum(uint ball, int part, vec3 change) {
    ivec3 units = ivec3(round(clamp(change / jacobi_unit, -2e9, 2e9)));
    ivec2 axes = axes_of(part);
    for (int axis = axes.x; axis < axes.y; ++axis) imageAtomicAdd(jacobi_sums_rw, jacobi_word(ball, part + axis - axes.x), units[axis]);
}
