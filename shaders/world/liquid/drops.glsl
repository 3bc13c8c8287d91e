// What the kernels of liquid share. Their lengths are in spacings, their times in substeps, and their masses in
// particles of the lightest liquid. So no number here depends on the scene's scale. docs/liquid-solver.md explains.
#include "world/film.glsl"

uniform usamplerBuffer drop_lists;
uniform usamplerBuffer drop_counts;

const float support = SPHERES == 1 ? solid_support : flat_support;
const float listed_reach = listed_share * support;
const int list_texels = SPHERES == 1 ? solid_list_texels : flat_list_texels;

// Neighbours are listed in whatever order the atomics gave, so all sums are integers. This many make 1.
const float sum_units = 134217728.0;
// And this many for a density, of which a large ball sums those of many particles.
const float density_units = 1048576.0;
// A ball's two words in `drop_sums`.
const int of_walls = 0;
const int of_grains = 1;

// Each of these kernels is a function of a neighbour's closeness, and is scaled by its sum over a square lattice.
float closeness_of(vec3 apart) {
    return max(1.0 - length(apart) / support, 0.0);
}

// Wendland's, which does not make particles pair up.
const float weight_scale = 1.0 / (SPHERES == 1 ? 3.71782 : 3.29838);
float weight_at(float closeness) {
    float square = closeness * closeness;
    return weight_scale * square * square * (5.0 - 4.0 * closeness);
}

// How fast that weight falls with the distance, over the distance.
float slope_at(float closeness) {
    return weight_scale * 20.0 / (support * support) * closeness * closeness * closeness;
}

// What turns that into the weight of a Laplacian.
const float laplacian_scale = 2.0 * support * support / (20.0 * weight_scale * (SPHERES == 1 ? 0.95719 : 1.17208));

// It keeps more bits if the world lies far from the origin.
vec3 in_spacings(vec3 position, vec3 move) {
    return spatial((position - slabs_origin.xyz) + move) / liquid_spacing;
}

// Balls that run together read their lists from one stretch of memory, from its start to its end.
int list_texel(uint ball, int texel) {
    return int((ball / lists_a_block * uint(list_texels) + uint(texel)) * lists_a_block + ball % lists_a_block);
}

int texels_in_list(uint ball) {
    return int(texelFetch(drop_counts, int(ball)).x);
}

// Places that are left over name the ball itself.
uvec4 neighbours_at(uint ball, int texel) {
    return texelFetch(drop_lists, list_texel(ball, texel));
}

// Runs a statement for each particle of liquid that is near the ball, as `other`, with its texel of `places` as `next`.
// It must do nothing for the ball itself. Four are fetched before any is used, so that their waits overlap.
#define FOR_NEIGHBOURS(ball, places, statement)                                                 \
    for (int texel = 0, texels = texels_in_list(ball); texel < texels; ++texel) {               \
        ivec4 four = ivec4(neighbours_at(ball, texel));                                         \
        vec4 nexts[4];                                                                          \
        for (int i = 0; i < 4; ++i) nexts[i] = texelFetch(places, four[i]);                     \
        for (int i = 0; i < 4; ++i) { int other = four[i]; vec4 next = nexts[i]; statement; }   \
    }

// Without any, the particles of a still liquid would tremble for ever.
float least_viscosity() {
    return 0.012 * liquid_speed * substep / liquid_spacing;
}
