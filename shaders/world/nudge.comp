// Adds to each ball what its leftover contacts summed up, and empties the sums.
layout(local_size_x = 64) in;

#include "shared/invocation.glsl"
#include "world/nudges.glsl"
#include "world/world.glsl"

uniform usamplerBuffer leftovers;
layout(rgba32f) uniform imageBuffer motions_rw;
layout(rgba32f) uniform imageBuffer free_motions_rw;
uniform uint pass;

vec3 take(int first) {
    vec3 sums = vec3(imageLoad(nudges_rw, first).x, imageLoad(nudges_rw, first + 1).x, imageLoad(nudges_rw, first + 2).x);
    for (int axis = 0; axis < 3; ++axis) imageStore(nudges_rw, first + axis, ivec4(0));
    return sums * nudge_unit;
}

void main() {
    uint id = invocation_index();
    if (id >= ball_total || texelFetch(leftovers, int(id)).x == 0U) return;
    Twist change = Twist(take(int(id) * 6), take(int(id) * 6 + 3) / texelFetch(positions, int(id)).w);
    float inverse_mass = imageLoad(motions_rw, int(id) * twist_texels).w;
    Twist motion = sum(LOAD_TWIST(motions_rw, id), change, 1.0);
    STORE_TWIST(motions_rw, id, motion, inverse_mass)
    if (pass != pass_bounce) return;
    motion = sum(LOAD_TWIST(free_motions_rw, id), change, 1.0);
    STORE_TWIST(free_motions_rw, id, motion, 0)
}
