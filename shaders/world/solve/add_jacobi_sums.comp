// Adds to each ball what its contacts with no colour summed up, and empties the sums.
#pragma reads positions launches overflowing
#pragma writes moves motions free_motions jacobi_sums
#pragma variant CORNERS  // it takes what the bodies gave the corners of solids instead
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/solve/jacobi.glsl"
#include "shared/rigid_layouts.glsl"

uniform usamplerBuffer overflowing;
layout(rgba32f) uniform imageBuffer motions_rw;
layout(rgba32f) uniform imageBuffer free_motions_rw;
layout(rgba32f) uniform imageBuffer moves_rw;
uniform bool is_free;  // the change is no part of the next warm start

vec3 take(uint ball, int part) {
    vec3 sums = vec3(0);
    ivec2 axes = axes_of(part);
    for (int axis = axes.x; axis < axes.y; ++axis) {
        sums[axis] = float(imageLoad(jacobi_sums_rw, jacobi_word(ball, part + axis - axes.x)).x);
        imageStore(jacobi_sums_rw, jacobi_word(ball, part + axis - axes.x), ivec4(0));
    }
    return sums * jacobi_unit;
}

void main() {
    if (invocation_index() >= size_of_launch(CORNERS == 1 ? launch_touched_corners : launch_overflowing)) return;
    uint id = CORNERS == 1 ? invocation_index() : texelFetch(overflowing, int(invocation_index())).x;
    Twist change = Twist(take(id, jacobi_velocity), take(id, jacobi_spin) / texelFetch(positions, int(id)).w);
    float inverse_mass = imageLoad(motions_rw, int(id) * twist_texels).w;
    Twist motion = sum(LOAD_TWIST(motions_rw, id), change, 1.0);
    STORE_TWIST(motions_rw, id, motion, inverse_mass)
    imageStore(jacobi_sums_rw, jacobi_word(id, jacobi_count), ivec4(0));
    if (!is_free) return;
    motion = sum(LOAD_TWIST(free_motions_rw, id), change, 1.0);
    STORE_TWIST(free_motions_rw, id, motion, 0)
    imageStore(jacobi_sums_rw, jacobi_word(id, jacobi_turn), ivec4(0));
    if (world.response == world_response_constraint) return;
    imageStore(moves_rw, int(id), imageLoad(moves_rw, int(id)) + vec4(take(id, jacobi_shift) * substep, 0));
}
