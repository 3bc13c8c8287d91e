// A thing's film says how it meets liquid, and how it sticks. They are numbered as balls, colliders and solids.
#include "world/world.glsl"
#include "shared/liquid_layouts.glsl"

uniform samplerBuffer films;

// That of a particle of liquid. The first and the last are over the lightest liquid's density.
struct Drop {
    float tension;
    float foam;      // 0 to 1
    float pressure;  // on what it touches, in the units of liquid/drops.glsl
    float viscosity;
};

// That of anything else.
struct Coat {
    float cohesion;      // N; negative if it names none
    float wetness;       // 0 to 1
    float wet_cohesion;  // N; it counts instead, once the thing is wet
    float displaces;     // the share of a porous grain's volume that liquid makes way for, negated; or film_watertight
};

// The last one stands for all that lie past the end.
vec4 film_of(uint thing) {
    return texelFetch(films, min(int(thing), textureSize(films) - 1));
}

bool is_liquid(vec4 film) {
    return film.w >= 0.0;
}

bool is_watertight(vec4 film) {
    return film.w == film_watertight;
}

bool is_porous(vec4 film) {
    return !is_liquid(film) && !is_watertight(film);
}

Drop as_drop(vec4 film) {
    return Drop(film.x, film.y, film.z, film.w);
}

Coat as_coat(vec4 film) {
    return Coat(film.x, film.y, film.z, film.w);
}

vec4 as_film(Drop drop) {
    return vec4(drop.tension, drop.foam, drop.pressure, drop.viscosity);
}

vec4 as_film(Coat coat) {
    return vec4(coat.cohesion, coat.wetness, coat.wet_cohesion, coat.displaces);
}

// Pressure follows the density of this many substeps ahead. That damps sound, and costs a flow nothing.
const float foresight = 0.5;

// A wall stands for the liquid that would lie in its place. It adds this much to the density of a particle that
// touches it, and less up to the edge of its skin. The layers beyond a lattice's first add as much. With this skin,
// the layer on a wall settles as densely as the rest.
const float wall_density = SPHERES == 1 ? 0.1735 : 0.2247;
const float wall_skin = SPHERES == 1 ? 0.68 : 0.763;  // spacings
