// What cohesion and liquid make of a contact. Both shift the least load that it can have, which is otherwise 0. So
// they reach balls, cloth and bodies through the contacts that there are anyway.
#pragma variant FILMS  // the world has cohesion or liquid
#include "world/film.glsl"

struct Bond {
    float least_load;  // N s; negative if the two stick, and positive under a liquid's pressure
    float drag;        // N s for each m/s of slip, in place of friction; negative unless one is liquid
    float eddies;      // what each m/s of slip adds to that
    float density;     // what the other adds to a liquid's
};

const Bond no_bond = Bond(0.0, -1.0, 0.0, 0.0);

// The gap across which cohesion holds, in radii.
const float cohesion_range = 0.05;

// A bed's stress, over the liquid's density times the square of its slip. It is the eddy viscosity across half a
// spacing. Without it, water would glide along a floor for ever.
const float bed_drag = 2.0 * eddy_share;

bool is_viscous(Bond bond) {
    return FILMS == 1 && bond.drag >= 0.0;
}

// Whether it acts before the two touch.
bool acts(Bond bond) {
    return FILMS == 1 && (bond.least_load != 0.0 || bond.drag > 0.0);
}

Bond shared_out(Bond bond, float share) {
    return Bond(bond.least_load * share, is_viscous(bond) ? bond.drag * share : bond.drag, bond.eddies * share, bond.density * share);
}

// It is mixed like the other values of a material.
float cohesion_between(Coat a, Coat b) {
    vec2 own = vec2(a.wetness > 0.0 ? a.wet_cohesion : a.cohesion, b.wetness > 0.0 ? b.wet_cohesion : b.cohesion);
    if (!world.wetting) own = vec2(a.cohesion, b.cohesion);
    float given = dot(step(0.0, own), vec2(1));
    return given > 0.0 ? dot(max(own, 0.0), vec2(1)) / given : world.cohesion;
}

// A thing that is far lighter than the liquid on it would be thrown about by its pressure. So it counts as only this
// much of a wall, and its contacts bear the rest. Ropes and cloth, whose pieces overlap, count as none.
float firmness_of(float inverse_mass, float radius) {
    float spacings = radius / liquid_spacing;
    float bearers = SPHERES == 1 ? 3.0 * spacings * spacings : 2.0 * spacings;
    return inversesqrt(max(inverse_mass * liquid_mass * bearers, 1.0));
}

Bond wall_bond(Drop drop, float gap, float firmness) {
    gap /= liquid_spacing;
    float depth = clamp(1.0 - gap / wall_skin, 0.0, 1.1);
    // Liquid that a wall has been put into still has its own density.
    float density = wall_density * depth * depth * firmness * smoothstep(-0.5, -0.15, gap);
    // The wall is half a spacing away.
    vec2 drags = vec2(2.0 * drop.viscosity / liquid_spacing, bed_drag) * (depth * depth * liquid_mass * substep / liquid_spacing);
    return Bond(drop.pressure * 3.0 * density / wall_skin * liquid_mass * liquid_spacing / substep, drags.x, drags.y, density * depth);
}

// `radius` is the lesser of the two. `firmness` counts if one is liquid, and is the other's.
Bond bond_between(vec4 a, vec4 b, float gap, float parting, float radius, float firmness) {
    if (FILMS == 0) return no_bond;
    if (is_liquid(a) || is_liquid(b)) return wall_bond(as_drop(is_liquid(a) ? a : b), gap + foresight * substep * parting, firmness);
    return Bond(gap < cohesion_range * radius ? -cohesion_between(as_coat(a), as_coat(b)) * substep : 0.0, -1.0, 0.0, 0.0);
}

// The part of the impulse that would stop a slip which viscosity and eddies give. `grip` is the load times the friction.
// Eddies give no more than dry friction would for the weight that is borne. So ice is slippery for water too, and
// upright walls, which would choke a narrow channel, have none.
vec3 dragged(vec3 stopping, Bond bond, float inverse_mass, vec3 grip) {
    float slip = length(stopping) * inverse_mass;
    float most = abs(dot(grip, world.gravity)) / max(length(world.gravity) * slip, 1e-20);
    float drag = (bond.drag + min(bond.eddies * slip, most)) * inverse_mass;
    return stopping * (drag / (1.0 + drag));
}
