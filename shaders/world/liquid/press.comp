// Gives each particle of liquid the pressure of its density, and its part in the surface's tension.
#pragma reads launches awake drop_places drop_lists drop_counts drop_sums
#pragma writes films drop_pressures drop_pulls
#pragma variant TENSION
#include "world/awake.glsl"
#include "world/liquid/drops.glsl"

uniform samplerBuffer drop_places;
uniform usamplerBuffer drop_sums;
layout(rgba32f) uniform imageBuffer films_rw;
layout(std430) writeonly buffer drop_pressures_block { vec4 new_pressures[]; };
layout(rgba32f) uniform writeonly imageBuffer drop_pulls_rw;
uniform float rest_density;

// Liquid that was put into other liquid parts no harder than this much compression would part it.
const float most_compression = 0.1;

// How far the neighbours of its own liquid lean to one side, inside the liquid at most and at a flat surface.
const float lean_inside = SPHERES == 1 ? 0.35 : 0.2;
const float lean_at_surface = SPHERES == 1 ? 3.69 : 3.13;

void main() {
    uint id;
    if (!take_awake_ball(id)) return;
    vec4 film = imageLoad(films_rw, int(id));
    if (!is_liquid(film)) return;
    vec4 own = texelFetch(drop_places, int(id));
    int weights = 0;
    ivec3 leans = ivec3(0);
    FOR_NEIGHBOURS(id, drop_places, {
        vec3 apart = spatial(own.xyz - next.xyz);
        float closeness = other == int(id) ? 0.0 : closeness_of(apart);
        weights += int(weight_at(closeness) * (0.25 * sum_units));
        if (TENSION == 1) leans += ivec3(apart * (next.w == own.w ? closeness * density_units : 0.0));
    })
    uint of_others = texelFetch(drop_sums, 2 * int(id) + of_walls).x + texelFetch(drop_sums, 2 * int(id) + of_grains).x;
    float density = weight_at(1.0) + float(weights) / (0.25 * sum_units) + float(of_others) / density_units;
    Drop drop = as_drop(film);
    drop.pressure = liquid_stiffness * clamp(density - rest_density, 0.0, most_compression);
    new_pressures[id] = vec4(own.xyz, drop.pressure);
    imageStore(films_rw, int(id), as_film(drop));
#if TENSION
    vec3 lean = vec3(leans) / density_units;
    float exposure = clamp((length(lean) - lean_inside) / (lean_at_surface - lean_inside), 0.0, 1.5);
    imageStore(drop_pulls_rw, int(id), vec4(lean / max(length(lean), 1e-9), own.w * exposure));
#endif
}
