// What cohesion and liquid make of a contact. Both shift the least load that it can have, which is otherwise 0. So
// they reach balls, cloth and bodies through the contacts that there are anyway.
#pragma variant FILMS  // the world has cohesion or liquid
#include "world/film.glsl"

struct Bond {
    float least_load;  // N s; negative if the two stick, and positive under a liquid's pressure
    float drag;        // N s for each m/s of slip, in place of friction; negative unless one is liquid
    float density;     // that the other adds to a liquid's
};

const Bond no_bond = Bond(0.0, -1.0, 0.0);

// The gap across which cohesion holds, in radii.
const float cohesion_range = 0.05;

bool is_viscous(Bond bond) {
    return FILMS == 1 && bond.drag >= 0.0;
}

// Whether it acts before the two touch.
bool acts(Bond bond) {
    return FILMS == 1 && (bond.least_load != 0.0 || bond.drag > 0.0);
}

Bond shared_out(Bond bond, float share) {
    return Bond(bond.least_load * share, is_viscous(bond) ? bond.drag * share : bond.drag, bond.density * share);
}

// It is mixed like the other values of a material.
float cohesion_between(Coat a, Coat b) {
    vec2 own = vec2(a.wetness > 0.0 ? a.wet_cohesion : a.cohesion, b.wetness > 0.0 ? b.wet_cohesion : b.cohesion);
    if (!world.wetting) own = vec2(a.cohesion, b.cohesion);
    float given = dot(step(0.0, own), vec2(1));
    return given > 0.0 ? dot(max(own, 0.0), vec2(1)) / given : world.cohesion;
}

// As an inverse mass. Ropes, cloth and rows of beads overlap themselves, so liquid only leans on their contacts.
const float flimsy = 1e30;

// A wall that is lighter than the liquid on it would be thrown about by that pressure. It gets only a share, and
// its contact bears the rest. `inverse_mass` is what each particle meets of it.
Bond wall_bond(Drop drop, float gap, float inverse_mass) {
    float depth = clamp(1.0 - gap / (wall_skin * liquid_spacing), 0.0, 1.1);
    float slope = 3.0 * wall_density / wall_skin * depth * depth;
    float share = inverse_mass < flimsy ? 1.0 / max(inverse_mass * liquid_mass, 1.0) : 0.0;
    // The wall is half a spacing away.
    float drag = 2.0 * drop.viscosity * liquid_mass * substep / (liquid_spacing * liquid_spacing);
    return Bond(drop.pressure * slope * share * liquid_mass * liquid_spacing / substep, drag * depth * depth,
                wall_density * depth * depth * depth);
}

// `radius` is the lesser of the two, and `wall_inverse_mass` counts if one is liquid.
Bond bond_between(vec4 a, vec4 b, float gap, float radius, float wall_inverse_mass) {
    if (FILMS == 0) return no_bond;
    if (is_liquid(a) || is_liquid(b)) return wall_bond(as_drop(is_liquid(a) ? a : b), gap, wall_inverse_mass);
    return Bond(gap < cohesion_range * radius ? -cohesion_between(as_coat(a), as_coat(b)) * substep : 0.0, -1.0, 0.0);
}

bool is_bead(float radius) {
    return radius <= largest_porous * liquid_spacing;
}

// The part of the impulse that would stop a slip which viscosity gives.
vec3 dragged(vec3 stopping, Bond bond, float inverse_mass) {
    return stopping * (bond.drag * inverse_mass / (1.0 + bond.drag * inverse_mass));
}
