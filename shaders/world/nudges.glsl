// Leftover contacts share balls, so their changes are summed apart and added afterwards. The sums are
// integers, whose order does not matter. Spin counts as a surface speed, and a shift as one for a substep.
#include "world/world.glsl"

layout(r32i) uniform iimageBuffer nudges_rw;
uniform float nudge_unit;  // m/s

const int nudge_velocity = 0;
const int nudge_spin = 3;
const int nudge_shift = 6;
const int nudge_count = 9;  // of the contacts that a first pass picked out
const int nudge_turn = 10;

// In 2D only the axes from flat_axes.x up to flat_axes.y are in use.
void add_nudge(uint ball, int part, vec3 change, ivec2 flat_axes) {
    ivec3 units = ivec3(round(clamp(change / nudge_unit, -2e9, 2e9)));
    ivec2 axes = SPHERES == 1 ? ivec2(0, 3) : flat_axes;
    for (int axis = axes.x; axis < axes.y; ++axis) imageAtomicAdd(nudges_rw, int(ball) * nudge_words + part + axis, units[axis]);
}
