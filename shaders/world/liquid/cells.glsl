// The grid of a liquid's particles. They are sorted by cell, so those in a stretch of a row are one run. The rows follow
// each other, and the last wraps round to the first, so the world needs no bounds.
#include "world/liquid/drops.glsl"

uniform vec3 cells_across;  // powers of two
uniform uint cells_a_batch;

// A spot is a place in whole numbers. This many make the reach of a list, and the thickness of a row.
const int row_bits = 8;
const int spots_a_reach = 1 << row_bits;
const int cell_bits = row_bits - cells_a_reach_bits;

int cell_total() {
    return int(cells_across.x * cells_across.y * cells_across.z);
}

vec3 place_of(uint ball) {
    return in_spacings(texelFetch(positions, int(ball)).xyz, vec3(0));
}

// Three kernels must agree on it to the bit.
ivec3 spot_of(uint ball) {
    precise vec3 spot = (texelFetch(positions, int(ball)).xyz - slabs_origin.xyz) * (float(spots_a_reach) / listed_reach / liquid_spacing);
    return ivec3(clamp(floor(spatial(spot)), -2e9, 2e9));
}

// Its numbers along y and z.
ivec2 row_of(ivec3 spot) {
    return spot.yz >> row_bits;
}

int cell_at(int x, ivec2 row) {
    ivec3 across = ivec3(cells_across);
    return ((row.x * across.z + row.y) * across.x + (x >> cell_bits)) & (cell_total() - 1);
}

// The high half of a mark. Rows that share cells are moved far apart in it.
uint mark_along(int x, ivec2 row) {
    return (uint(x) + (uint(row.x) * 0x9E3779B9U + uint(row.y) * 0x85EBCA6BU >> 16)) << 16;
}

// A spot in one word: how far it is along its row, and where it is across that.
uint mark_of(ivec3 spot) {
    uvec2 within = uvec2(spot.yz & (spots_a_reach - 1));
    return mark_along(spot.x, row_of(spot)) | within.x << row_bits | within.y;
}

bool is_in_grid(uint ball) {
    return is_present(status_of(ball)) && is_liquid(film_of(ball));
}

bool has_list(uint ball) {
    return is_present(status_of(ball)) && !is_watertight(film_of(ball));
}

uniform usamplerBuffer counters;

// Whether this slice makes new lists.
bool is_listing() {
    return texelFetch(counters, counter_listing).x != 0U;
}
