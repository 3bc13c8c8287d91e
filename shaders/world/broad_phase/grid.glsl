// The broad phase's grid. Each level has cells twice as wide as the last, and a ball lies in the finest
// one whose cells hold its reach. Cells are hashed, so the world needs no bounds.
#include "shared/noise.glsl"
#include "world/world.glsl"

const int furthest_cell = 1000000000;

int level_of(float reach) {
    int exponent;
    frexp(2.0 * reach / finest_cell, exponent);
    return clamp(exponent, 0, level_total - 1);
}

ivec3 cell_of(vec3 position, int level) {
    precise vec3 cell = floor(spatial(position) * ldexp(1.0 / finest_cell, -level));
    return ivec3(clamp(cell, -float(furthest_cell), float(furthest_cell)));
}

// Neighbours along x get neighbouring buckets, which is kind to the cache.
int bucket_of(ivec3 cell, int level) {
    return int((scramble(uint(cell.y) * 0x9E3779B9U + uint(cell.z) * 0x85EBCA6BU + uint(level)) + uint(cell.x)) & bucket_mask);
}

// Tells apart the cells round any one place.
uint mark_of(ivec3 cell, int level) {
    return uint((cell.x & 3) | (cell.y & 3) << 2 | (cell.z & 3) << 4 | level << 6);
}

int level_in(uint mark) {
    return int(mark >> 6);
}
