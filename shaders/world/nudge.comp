// Adds to each ball what its leftover contacts summed up, and empties the sums.
#include "world/awake.glsl"
#include "world/nudges.glsl"

uniform usamplerBuffer leftovers;
layout(rgba32f) uniform imageBuffer motions_rw;
layout(rgba32f) uniform imageBuffer free_motions_rw;
layout(rgba32f) uniform imageBuffer moves_rw;
uniform bool is_free;  // the change is no part of the next warm start

vec3 take(uint ball, int part) {
    int first = int(ball) * nudge_words + part;
    vec3 sums = vec3(imageLoad(nudges_rw, first).x, imageLoad(nudges_rw, first + 1).x, imageLoad(nudges_rw, first + 2).x);
    for (int axis = 0; axis < 3; ++axis) imageStore(nudges_rw, first + axis, ivec4(0));
    return sums * nudge_unit;
}

void main() {
    uint id;
    if (!take_awake_ball(id) || texelFetch(leftovers, int(id)).x == 0U) return;
    Twist change = Twist(take(id, nudge_velocity), take(id, nudge_spin) / texelFetch(positions, int(id)).w);
    float inverse_mass = imageLoad(motions_rw, int(id) * twist_texels).w;
    Twist motion = sum(LOAD_TWIST(motions_rw, id), change, 1.0);
    STORE_TWIST(motions_rw, id, motion, inverse_mass)
    imageStore(nudges_rw, int(id) * nudge_words + nudge_count, ivec4(0));
    if (!is_free) return;
    motion = sum(LOAD_TWIST(free_motions_rw, id), change, 1.0);
    STORE_TWIST(free_motions_rw, id, motion, 0)
    imageStore(moves_rw, int(id), imageLoad(moves_rw, int(id)) + vec4(take(id, nudge_shift) * substep, 0));
    imageStore(nudges_rw, int(id) * nudge_words + nudge_turn, ivec4(0));
}
