// Gives each particle of liquid the pressure of its density, and its part in the surface's tension.
#pragma reads launches awake drop_places drop_lists drop_counts drop_sums
#pragma writes films drop_pressures drop_pulls
#pragma variant TENSION
#include "world/awake.glsl"
#include "world/liquid/sums.glsl"

uniform samplerBuffer drop_places;
uniform usamplerBuffer drop_sums;
layout(rgba32f) uniform imageBuffer films_rw;
layout(std430) writeonly buffer drop_pressures_block { vec4 new_pressures[]; };
layout(rg32f) uniform writeonly imageBuffer drop_pulls_rw;

// Liquid that was put into other liquid parts no harder than this much compression would part it.
const float most_compression = 0.1;

// The surface's energy is the square of what each ring lacks of this. A flat one has `flat_energy` for each spacing.
const float full_ring = 0.95;
const float flat_energy = SPHERES == 1 ? 0.05 : 0.08;
// A wall fills a ring by this much of its density, so that liquid meets it at about a right angle.
const float wall_ring = 0.55;

void main() {
    uint id;
    if (!take_awake_ball(id)) return;
    vec4 film = imageLoad(films_rw, int(id));
    if (!is_liquid(film)) return;
    vec4 own = texelFetch(drop_places, int(id));
    ivec2 totals = ivec2(0);
    FOR_NEIGHBOURS(id, {
        vec4 next = texelFetch(drop_places, other);
        float closeness = other == int(id) ? 0.0 : closeness_of(spatial(own.xyz - next.xyz));
        totals += ivec2(vec2(weight_at(closeness), next.w == own.w ? ring_at(closeness) : 0.0) * density_units * 16.0);
    })
    vec4 parts = vec4(texelFetch(drop_sums, 2 * int(id))) / density_units;
    float of_walls = parts[sum_of_walls] + parts[sum_of_flimsy];
    vec2 of_liquid = vec2(totals) / (density_units * 16.0);
    float compression = weight_at(1.0) + of_liquid.x + of_walls + parts[sum_of_grains] - 1.0;
    float pressure = liquid_stiffness * clamp(compression, 0.0, most_compression) / (1.0 + parts[sum_of_softness]);
    new_pressures[id] = vec4(own.xyz, pressure);

    float pull = 0.0;
#if TENSION
    pull = 2.0 * own.w / flat_energy * max(full_ring - of_liquid.y - wall_ring * of_walls, 0.0);
    imageStore(drop_pulls_rw, int(id), vec4(pull, own.w, 0, 0));
#endif
    Drop drop = as_drop(film);
    drop.pressure = pressure - wall_ring * pull;
    imageStore(films_rw, int(id), as_film(drop));
}
