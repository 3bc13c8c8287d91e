// One pass of the velocity solver over a batch of links. As for a contact, the impulse of a substep is
// carried on to the next.
#pragma reads colour_ends report positions moves statuses link_ends link_laws
#pragma writes motions link_loads
#include "world/links/batch.glsl"
#include "world/links/link.glsl"

layout(rgba32f) uniform BATCH_COHERENT imageBuffer motions_rw;
layout(rgba32f) uniform imageBuffer link_loads_rw;
uniform uint pass;
uniform bool is_first_push;
uniform float elapsed;

// A spring that the substep resolves is a plain force, which keeps its swing. One that is too quick for that
// looks ahead, which damps it and leaves its stiffness as it is. Its damper is always implicit.
vec3 spring(Link link, vec3 stretch, vec3 parting, vec3 so_far, float inverse_mass) {
    float drag = substep * (link.damping + look_ahead_of(link) * link.stiffness);
    return (substep * link.stiffness * stretch + drag * parting - so_far) / (1.0 + drag * inverse_mass);
}

// The change in the impulse on the first ball. `so_far` is in `parting` already.
vec3 pull(Link link, vec3 stretch, vec3 parting, vec3 so_far, float inverse_mass) {
    bool pushing = pass == pass_push;
    if (link.stiffness >= 0.0) return pushing ? spring(link, stretch, parting, so_far, inverse_mass) : vec3(0);
    if (world.rods == world_rods_share) {
        // It starts each substep from nothing.
        vec3 old = is_first_push ? so_far : vec3(0);
        return pushing ? world.rod_share * (stretch / substep + parting + old * inverse_mass) / inverse_mass - old : vec3(0);
    }
    if (!pushing) return parting / inverse_mass;
    return rod_softness.mass_scale * (parting + rod_softness.bias_rate * stretch) / inverse_mass -
           rod_softness.impulse_scale * so_far;
}

void solve(uint index) {
    Link link = link_at(index, elapsed);
    ivec2 ends = ivec2(link.ends);
    vec4 a = imageLoad(motions_rw, ends.x * twist_texels);
    vec4 b = imageLoad(motions_rw, ends.y * twist_texels);
    if (a.w + b.w == 0.0 || is_stalled() || is_asleep(status_of(a.w > 0.0 ? link.ends.x : link.ends.y))) return;
    vec4 load = imageLoad(link_loads_rw, int(index));
    vec3 change = load.xyz;

    if (pass != pass_warm_start) {
        vec3 span = span_between(link.ends) + spatial(texelFetch(moves, ends.y).xyz - texelFetch(moves, ends.x).xyz);
        vec3 direction = direction_of(span);
        vec3 parting = along(link, direction, spatial(b.xyz - a.xyz)) - direction * link.rest_rate;
        // The carried impulse is aimed anew only at the substep's start. Then every impulse acts along the
        // link, and a pendulum keeps its swing.
        vec3 total = pass == pass_push ? along(link, direction, load.xyz) : load.xyz;
        total += pull(link, span - direction * link.rest, parting, total, a.w + b.w);
        if (load.w == link_gone) total = pass == pass_push ? vec3(0) : load.xyz;
        if (load.w != link_gone && pass == pass_relax) load.w = tension_or_gone(link, direction, total / substep);
        change = total - load.xyz;
        imageStore(link_loads_rw, int(index), vec4(total, load.w));
    }
    if (a.w > 0.0) imageStore(motions_rw, ends.x * twist_texels, a + vec4(change * a.w, 0));
    if (b.w > 0.0) imageStore(motions_rw, ends.y * twist_texels, b - vec4(change * b.w, 0));
}
