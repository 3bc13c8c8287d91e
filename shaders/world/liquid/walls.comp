// Each contact of a particle of liquid adds what its wall stands for to the particle's density.
#pragma reads launches keys positions moves motions free_motions materials colliders slabs ties films
#pragma writes drop_sums
#define MEETS_BALLS 1
#define MEETS_COLLIDERS 1
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/touch.glsl"
#include "world/liquid/sums.glsl"
#include "world/solve/impact.glsl"

uniform samplerBuffer free_motions;

Body free_body_of(uint ball) {
    return make_body(ball, FETCH_TWIST(free_motions, ball), texelFetch(motions, int(ball) * twist_texels).w);
}

void main() {
    uint slot = invocation_index();
    if (slot >= size_of_launch(launch_live_contacts)) return;
    uvec2 ids = ids_at(slot);
    if (colour_of(texelFetch(keys, int(slot)).xy) == group_solids || !(is_liquid(film_of(ids.x)) || is_liquid(film_of(ids.y)))) return;
    Body a = free_body_of(ids.x);
    float density = contact_in(0.0, ids, a, free_body_of(second_ball(ids))).bond.density * exposure_in(0.0, ids, a);
    // A ball gets it too, which tells it how wet it is.
    add_density(ids.x, of_walls, density);
    if (is_ball(ids.y)) add_density(ids.y, of_walls, density);
}
