// Sums the balls and the contacts up for the plots.
#pragma reads positions moves motions statuses materials colliders launches keys ties link_ends link_laws films
#pragma reads link_loads solids manifolds
#pragma writes sums
#include "world/links/link.glsl"
#include "world/readout/monitor.glsl"
#include "world/readout/records.glsl"

uniform float bin_width;  // m/s

mat3x4 of_ball(uint id) {
    float inverse_mass = texelFetch(motions, int(id) * twist_texels).w;
    if (!is_present(status_of(id)) || inverse_mass == 0.0) return mat3x4(0);
    vec4 ball = texelFetch(positions, int(id));
    Twist motion = FETCH_TWIST(motions, id);
    vec3 rim = motion.angular * ball.w;
    float kinetic = 0.5 * (dot(motion.linear, motion.linear) + (SPHERES == 1 ? 0.4 : 0.5) * dot(rim, rim));
    float bin = length(motion.linear) / bin_width;
    if (bin < float(histogram_bins)) imageAtomicAdd(sums_rw, monitor_groups * 12 + int(bin), 1U);
    return mat3x4(vec2(kinetic, -dot(world.gravity, ball.xyz)) / inverse_mass, 1, is_asleep(status_of(id)),
                  motion.linear / inverse_mass, dot(motion.linear, motion.linear), vec4(0));
}

mat3x4 of_contact(uint slot) {
    Contact c = contact_now(slot);
    float overlap = max(-c.gap / least_radius(c), 0.0);
    return mat3x4(vec4(0), vec4(0), vec4(overlap > 0.0, overlap, 1, 0));
}

mat3x4 of_link(uint index) {
    Link link = link_at(index, 0.0);
    if (is_gone(index)) return mat3x4(0);
    float stretch = length(span_between(link.ends)) - link.rest;
    float strain = strain_of(link);
    return mat3x4(0, 0.5 * max(link.stiffness, 0.0) * stretch * stretch, 0, 0, vec4(0), 0, 0, 0, strain * strain);
}

void main() {
    mat3x4 own = mat3x4(0);
    for (uint id = gl_GlobalInvocationID.x; id < ball_total; id += stride) own = combined(own, of_ball(id));
    uint contacts = size_of_launch(launch_contacts);
    for (uint slot = gl_GlobalInvocationID.x; slot < contacts; slot += stride) own = combined(own, of_contact(slot));
#if LINKS
    for (uint link = gl_GlobalInvocationID.x; link < link_total; link += stride) own = combined(own, of_link(link));
#endif
    hand_in(own);
}
