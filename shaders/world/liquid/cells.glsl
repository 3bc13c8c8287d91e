// The grid of a liquid's particles. Its cells are as wide as a list reaches, and it wraps round, so the world needs no bounds
// and the cells about one place are all different.
#include "world/liquid/drops.glsl"

uniform vec3 cells_across;  // powers of two

vec3 place_of(uint ball) {
    return in_spacings(texelFetch(positions, int(ball)).xyz, vec3(0));
}

ivec3 cell_of(vec3 place) {
    return ivec3(clamp(floor(place / listed_reach), -1e9, 1e9));
}

int bucket_of(ivec3 cell) {
    ivec3 across = ivec3(cells_across);
    cell &= across - 1;
    return (SPHERES == 1 ? cell.y * across.z + cell.z : cell.y) * across.x + cell.x;
}

bool has_list(uint ball) {
    return is_present(status_of(ball)) && !is_watertight(film_of(ball));
}

uniform usamplerBuffer counters;

// Whether this slice makes new lists.
bool is_listing() {
    return texelFetch(counters, counter_listing).x != 0U;
}
