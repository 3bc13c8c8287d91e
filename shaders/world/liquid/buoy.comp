// The liquid's pressure lifts each porous grain, and its flow drags it along. The liquid gets the opposite.
#pragma reads launches awake positions films drop_places drop_flows drop_pressures drop_lists drop_counts drop_sums
#pragma writes motions free_motions drop_kicks
#include "world/liquid/grains.glsl"
#include "world/liquid/kick.glsl"

uniform samplerBuffer drop_flows;
uniform samplerBuffer drop_pressures;
uniform usamplerBuffer drop_sums;
layout(std430) buffer drop_kicks_block { uint kicks[]; };

// For each unit of the grain's volume: Stokes's drag, and that of its wake.
float drag_on(float width, float viscosity, float speed) {
    return 18.0 * viscosity / (width * width) + 0.75 * speed / width;
}

void main() {
    uint id;
    if (!take_awake_ball(id) || texels_in_list(id) == 0 || !is_porous(film_of(id))) return;
    float radius = texelFetch(positions, int(id)).w;
    float volume = volume_of(radius);
    float displaces = -as_coat(film_of(id)).displaces;
    // Neither may overshoot the other.
    float most_drag = 0.3 / max(lightness_of(id) * volume, 1.0);
    vec3 place = texelFetch(drop_places, int(id)).xyz;
    vec3 flow = texelFetch(drop_flows, int(id)).xyz;
    ivec3 total = ivec3(0);
    ivec3 lean = ivec3(0);
    ivec3 means = ivec3(0);  // the weights, and those times the pressures and times the walls' densities
    FOR_NEIGHBOURS(id, drop_pressures, if (other != int(id)) {
        vec4 passing = texelFetch(drop_flows, other);
        vec3 apart = spatial(place - next.xyz);
        vec3 slip = spatial(passing.xyz - flow);
        float closeness = closeness_of(apart);
        float drag = min(drag_on(2.0 * radius / liquid_spacing, max(passing.w, least_viscosity()), length(slip)), most_drag);
        vec3 by_volume = apart * (displaces * next.w * slope_at(closeness)) + slip * (drag * weight_at(closeness));
        total += ivec3(by_volume * sum_units);
        lean += ivec3(apart * slope_at(closeness) * density_units);
        float walls = float(texelFetch(drop_sums, 2 * other + of_walls).x) / density_units;
        means += ivec3(vec3(1, next.w, walls) * (weight_at(closeness) * 0.25 * sum_units));
        ivec3 back = ivec3(round(-by_volume * volume * sum_units));
        for (int axis = 0; axis < 2 + SPHERES; ++axis) atomicAdd(kicks[4 * other + axis], uint(back[axis]));
    })
    // Beside a wall the liquid presses from one side alone. The wall presses back, or the grain would stick to it.
    vec2 mean = vec2(means.yz) / max(float(means.x), 1.0);
    vec3 by_wall = vec3(lean) / density_units * (-displaces * mean.x * smoothstep(0.0, 0.3 * wall_density, mean.y));
    kick(id, (vec3(total) / sum_units + by_wall) * volume);
}
