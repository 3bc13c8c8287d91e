// Adds to each ball what its overflow contacts summed up, and empties the sums.
#pragma reads positions launches overflow_counts awake
#pragma writes moves motions free_motions jacobi_sums
#include "world/awake.glsl"
#include "world/solve/jacobi.glsl"

uniform usamplerBuffer overflow_counts;
layout(rgba32f) uniform imageBuffer motions_rw;
layout(rgba32f) uniform imageBuffer free_motions_rw;
layout(rgba32f) uniform imageBuffer moves_rw;
uniform bool is_free;  // the change is no part of the next warm start

vec3 take(uint ball, int part) {
    int first = int(ball) * jacobi_words + part;
    vec3 sums = vec3(imageLoad(jacobi_sums_rw, first).x, imageLoad(jacobi_sums_rw, first + 1).x,
                     imageLoad(jacobi_sums_rw, first + 2).x);
    for (int axis = 0; axis < 3; ++axis) imageStore(jacobi_sums_rw, first + axis, ivec4(0));
    return sums * jacobi_unit;
}

void main() {
    uint id;
    if (!take_awake_ball(id) || texelFetch(overflow_counts, int(id)).x == 0U) return;
    Twist change = Twist(take(id, jacobi_velocity), take(id, jacobi_spin) / texelFetch(positions, int(id)).w);
    float inverse_mass = imageLoad(motions_rw, int(id) * twist_texels).w;
    Twist motion = sum(LOAD_TWIST(motions_rw, id), change, 1.0);
    STORE_TWIST(motions_rw, id, motion, inverse_mass)
    imageStore(jacobi_sums_rw, int(id) * jacobi_words + jacobi_count, ivec4(0));
    if (!is_free) return;
    motion = sum(LOAD_TWIST(free_motions_rw, id), change, 1.0);
    STORE_TWIST(free_motions_rw, id, motion, 0)
    imageStore(moves_rw, int(id), imageLoad(moves_rw, int(id)) + vec4(take(id, jacobi_shift) * substep, 0));
    imageStore(jacobi_sums_rw, int(id) * jacobi_words + jacobi_turn, ivec4(0));
}
