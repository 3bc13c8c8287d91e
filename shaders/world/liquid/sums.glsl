// What walls and grains give each ball in a substep. Its first texel has the parts of its density, and its second an
// impulse.
#include "world/liquid/drops.glsl"

const uint sum_of_walls = 0U;
const uint sum_of_flimsy = 1U;  // the greatest counts, since a rope's or a cloth's pieces overlap
const uint sum_of_grains = 2U;
const uint sum_of_softness = 3U;  // light grains need a softer liquid round them
const uint sum_of_impulse = 4U;

// A large ball sums those of many particles.
const float density_units = 1048576.0;

uint sum_word(uint ball, uint part) {
    return 8U * ball + part;
}
