// Each contact of a particle of liquid adds what its wall stands for to the particle's density.
#pragma reads launches keys positions moves free_motions materials colliders slabs ties manifolds films
#pragma writes drop_sums
#define MEETS_BALLS 1
#define MEETS_COLLIDERS 1
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/touch.glsl"
#include "world/liquid/add_to_sums.glsl"
#include "world/manifold.glsl"
#include "world/solve/impact.glsl"

uniform samplerBuffer manifolds;
uniform samplerBuffer free_motions;

Body free_body_of(uint ball) {
    return make_body(ball, FETCH_TWIST(free_motions, ball), 0.0);
}

void main() {
    uint slot = invocation_index();
    if (slot >= size_of_launch(launch_live_contacts)) return;
    uvec2 ids = ids_at(slot);
    if (!is_liquid(film_of(ids.x)) && !is_liquid(film_of(ids.y))) return;
    uvec2 drop_first = is_liquid(film_of(ids.x)) ? ids : ids.yx;
    float density;
    bool is_flimsy = true;
    if (is_solid(ids.y)) {
        density = wall_bond(as_drop(film_of(ids.x)), READ_MANIFOLD(texelFetch, manifolds, slot).gap, flimsy).density;
    } else {
        Body a = free_body_of(ids.x);
        Contact c = contact_in(foresight * substep, ids, a, free_body_of(second_ball(ids)));
        density = c.bond.density * exposure_in(0.0, ids, a);
        is_flimsy = is_ball(ids.y) && is_bead(max(c.a.radius, c.b.radius));
    }
    if (density == 0.0) return;
    if (is_flimsy) atomicMax(sums[sum_word(drop_first.x, sum_of_flimsy)], uint(density * density_units));
    if (!is_flimsy) add_density(drop_first.x, sum_of_walls, density);
    // That tells a ball how wet it is.
    if (drop_first.y < ball_total) add_density(drop_first.y, sum_of_walls, density);
}
