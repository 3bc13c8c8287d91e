// Each particle of liquid gets the pressure, the viscosity and the tension of its neighbours. Two always get
// opposite integers, so momentum is kept.
#pragma reads launches awake films drop_flows drop_pressures drop_pulls drop_lists drop_counts drop_sums
#pragma writes motions free_motions
#pragma variant TENSION
#include "world/awake.glsl"
#include "world/liquid/kick.glsl"

uniform samplerBuffer drop_flows;
uniform samplerBuffer drop_pressures;
uniform samplerBuffer drop_pulls;
uniform usamplerBuffer drop_sums;

// Eddies smaller than a particle act as a viscosity, which grows with the speed at which two close.
const float eddy_share = 0.05;
const float most_eddies = 0.1;

vec3 impulse_from(int other, vec4 own, vec4 flow, vec2 pull) {
    vec4 pressed = texelFetch(drop_pressures, other);
    vec4 passing = texelFetch(drop_flows, other);
    vec3 apart = spatial(own.xyz - pressed.xyz);
    vec3 slip = spatial(passing.xyz - flow.xyz);
    float closeness = closeness_of(apart);
    float eddies = min(least_viscosity() + eddy_share * max(dot(slip, apart), 0.0), most_eddies);
    float viscosity = max(2.0 * (flow.w * passing.w) / max(flow.w + passing.w, 1e-20), eddies);
    vec3 impulse = (apart * (own.w + pressed.w) + slip * (laplacian_scale * viscosity)) * slope_at(closeness);
#if TENSION
    vec2 next = texelFetch(drop_pulls, other).xy;
    impulse += apart * (next.y == pull.y ? (pull.x + next.x) * -ring_slope_at(closeness) : 0.0);
#endif
    return impulse;
}

void main() {
    uint id;
    if (!take_awake_ball(id) || !is_liquid(film_of(id))) return;
    vec4 own = texelFetch(drop_pressures, int(id));
    vec4 flow = texelFetch(drop_flows, int(id));
    vec2 pull = TENSION == 1 ? texelFetch(drop_pulls, int(id)).xy : vec2(0);
    ivec3 total = ivec3(texelFetch(drop_sums, 2 * int(id) + 1).xyz);
    FOR_NEIGHBOURS(id, total += ivec3(impulse_from(other, own, flow, pull) * sum_units))
    kick(id, vec3(total) / sum_units);
}
