// Two bodies that have hardly moved since their parts were last paired keep their manifolds, and need no search.
#include "world/rigid/body.glsl"

uniform usamplerBuffer rigid_tempers;

uint temper_of(uint body) {
    return texelFetch(rigid_tempers, int(body)).x;
}

bool is_calm(uint body) {
    return rigid_leaf_total >= least_leaves_to_keep && temper_of(body) == temper_calm;
}
