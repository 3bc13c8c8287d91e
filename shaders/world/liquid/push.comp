// Each particle of liquid gets the pressure, the viscosity and the tension of its neighbours. Two always get
// opposite integers, so momentum is kept.
#pragma reads launches awake drop_flows drop_pressures drop_pulls drop_lists drop_counts drop_kicks
#pragma writes motions free_motions films
#pragma variant TENSION
#pragma variant SHEARS  // it looks at the neighbours' velocities too, which a thin liquid needs only now and then
#include "world/awake.glsl"
#include "world/liquid/foam.glsl"
#include "world/liquid/kick.glsl"

uniform samplerBuffer drop_flows;
uniform samplerBuffer drop_pressures;
uniform samplerBuffer drop_pulls;
uniform usamplerBuffer drop_kicks;
layout(rgba32f) uniform imageBuffer films_rw;
uniform bool has_grains;
uniform float sheared_substeps;  // that this one's viscosity stands for

// Between particles, only the speed at which two close makes eddies, and their viscosity has this bound.
const float most_eddies = 0.1;

// With this, a drop swings at the period that Rayleigh gives it.
const float tension_scale = SPHERES == 1 ? 0.192 : 0.3;
// A surface that shrinks sheds particles, which would fly off without a viscosity of this many capillary speeds.
const float surface_viscosity = 0.8;

vec4 own;
vec4 flow;
vec4 pull;
ivec2 churn = ivec2(0);  // the sums of the rings times the slips, and of the rings

// A particle's tension, times the square of how far a neighbour lies from it along its surface.
float along_surface(vec4 its_pull, vec3 apart) {
    float across = dot(spatial(its_pull.xyz), apart);
    return its_pull.w * (dot(apart, apart) - across * across);
}

// Morris's form. Between two liquids the thinner counts for more.
vec3 shear_from(int other, vec3 apart, float closeness, float tension) {
    vec4 passing = texelFetch(drop_flows, other);
    vec3 slip = spatial(passing.xyz - flow.xyz);
    float eddies = least_viscosity() + eddy_share * max(dot(slip, apart), 0.0) + surface_viscosity * sqrt(tension);
    float viscosity = 2.0 * (flow.w * passing.w) / max(flow.w + passing.w, 1e-20);
    churn += ivec2(ring_at(closeness) * vec2(min(length(slip), 1.0), 1) * churn_units);
    return slip * (laplacian_scale * max(viscosity * sheared_substeps, min(eddies * sheared_substeps, most_eddies)));
}

vec3 impulse_from(int other, vec4 pressed) {
    vec4 its_pull = TENSION == 1 ? texelFetch(drop_pulls, other) : vec4(0);
    vec3 apart = spatial(own.xyz - pressed.xyz);
    float closeness = closeness_of(apart);
    vec3 impulse = apart * (own.w + pressed.w);
    if (SHEARS == 1) impulse += shear_from(other, apart, closeness, max(pull.w, its_pull.w));
    impulse *= slope_at(closeness);
    // It weakens as the two come near, so it does not crowd them together.
    float along = (along_surface(pull, apart) + along_surface(its_pull, apart)) / max(dot(apart, apart), 1e-6);
    if (TENSION == 1) impulse -= apart * (tension_scale * along * closeness * (1.0 - closeness));
    return impulse;
}

void main() {
    uint id;
    if (!take_awake_ball(id)) return;
    vec4 film = imageLoad(films_rw, int(id));
    if (!is_liquid(film)) return;
    own = texelFetch(drop_pressures, int(id));
    flow = texelFetch(drop_flows, int(id));
    pull = TENSION == 1 ? texelFetch(drop_pulls, int(id)) : vec4(0);
    ivec3 total = has_grains ? ivec3(texelFetch(drop_kicks, int(id)).xyz) : ivec3(0);
    FOR_NEIGHBOURS(id, drop_pressures, total += ivec3(impulse_from(other, next) * sum_units))
    kick(id, vec3(total) / sum_units);
    if (SHEARS == 1) imageStore(films_rw, int(id), as_film(frothed(as_drop(film), vec2(churn) / churn_units, sheared_substeps)));
}
