// Each porous grain adds its volume to the density of the liquid round it. Each ball that liquid touches grows wet.
#pragma reads launches awake positions motions drop_places drop_lists drop_counts
#pragma writes films drop_sums
#include "world/liquid/grains.glsl"
#include "world/liquid/sums.glsl"

uniform samplerBuffer motions;
layout(rgba32f) uniform imageBuffer films_rw;

const float wetting_seconds = 0.1;
const float earth_gravity = 9.81;

// `immersion` is 1 in open liquid, and about 0.6 in soaked sand.
Coat wetted(Coat coat, float immersion, float mass) {
    coat.wetness = min(coat.wetness + (immersion > 0.01 ? substep / wetting_seconds : 0.0), 1.0);
    float damp = max(coat.cohesion < 0.0 ? world.cohesion : coat.cohesion, coat.wetness * world.wet_hold * earth_gravity * mass);
    coat.wet_cohesion = damp * (1.0 - smoothstep(0.15, 0.4, immersion));
    return coat;
}

void main() {
    uint id;
    if (!take_awake_ball(id)) return;
    vec4 film = imageLoad(films_rw, int(id));
    float inverse_mass = texelFetch(motions, int(id) * twist_texels).w;
    if (is_liquid(film) || inverse_mass == 0.0) return;
    Coat coat = as_coat(film);
    float radius = texelFetch(positions, int(id)).w;
    float volume = volume_of(radius) * -coat.displaces;
    vec3 place = texelFetch(drop_places, int(id)).xyz;
    int weights = 0;
    FOR_NEIGHBOURS(id, drop_places, {
        float weight = other == int(id) ? 0.0 : weight_at(closeness_of(spatial(place - next.xyz)));
        if (weight > 0.0) add_density(uint(other), of_grains, volume * weight);
        weights += int(weight * sum_units);
    })
    if (!world.wetting) return;
    // A larger ball is told by its contacts, of which it has room for this many.
    float room = float(2 + SPHERES) * volume_of(radius + 0.5 * liquid_spacing) / (radius / liquid_spacing + 0.5);
    float immersion = is_porous(film) ? float(weights) / sum_units : float(imageLoad(drop_sums_rw, 2 * int(id) + of_walls).x) / density_units / wall_density / room;
    if (immersion > 0.0 || coat.wetness > 0.0) imageStore(films_rw, int(id), as_film(wetted(coat, immersion, 1.0 / inverse_mass)));
}
