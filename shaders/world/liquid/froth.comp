// Ends a tick. Liquid foams where it is churned and has air near it, and the foam then bursts. It is only drawn.
#pragma reads launches awake drop_flows drop_pressures drop_lists drop_counts
#pragma writes films
#include "world/awake.glsl"
#include "world/liquid/drops.glsl"

uniform samplerBuffer drop_flows;
uniform samplerBuffer drop_pressures;
layout(rgba32f) uniform imageBuffer films_rw;

void main() {
    uint id;
    if (!take_awake_ball(id)) return;
    vec4 film = imageLoad(films_rw, int(id));
    if (!is_liquid(film)) return;
    vec4 own = texelFetch(drop_pressures, int(id));
    vec3 flow = texelFetch(drop_flows, int(id)).xyz;
    ivec2 totals = ivec2(0);
    FOR_NEIGHBOURS(id, {
        float ring = ring_at(closeness_of(spatial(own.xyz - texelFetch(drop_pressures, other).xyz)));
        totals += ivec2(ring * vec2(min(distance(flow, texelFetch(drop_flows, other).xyz), 1.0), 1) * 1e6);
    })
    float churn = float(totals.x) * 1e-6 * liquid_spacing / substep;
    // It takes about the speed of a fall through one spacing to fold air in.
    float fall = max(sqrt(length(world.gravity) * liquid_spacing), 0.02 * liquid_speed) + 1e-20;
    float air = mix(1.0, 0.25, smoothstep(0.75, 0.95, float(totals.y) * 1e-6));
    float ticks = tick_seconds * fall / liquid_spacing;
    Drop drop = as_drop(film);
    drop.foam = min(drop.foam * exp(-0.06 * ticks) + 0.7 * ticks * air * smoothstep(0.4, 2.0, churn / fall), 1.0);
    imageStore(films_rw, int(id), as_film(drop));
}
