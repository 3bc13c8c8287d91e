// Sums the balls and the contacts up for the plots. Each group leaves three texels, which the host adds.
#pragma reads positions moves motions statuses materials colliders launches keys ties link_ends link_laws
#pragma reads link_loads solids manifolds
#pragma writes sums
layout(local_size_x = 64) in;

#include "world/links/link.glsl"
#include "world/readout/records.glsl"

layout(r32ui) uniform uimageBuffer sums_rw;
uniform float bin_width;  // m/s

// Kinetic and potential energy, balls, sleepers; momentum, squared speed; contacts, the deepest overlap, pairs,
// squared strain.
shared mat3x4 sums[64];

mat3x4 combined(mat3x4 a, mat3x4 b) {
    mat3x4 both = a + b;
    both[2].y = max(a[2].y, b[2].y);
    return both;
}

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
    const uint stride = uint(monitor_groups) * 64U;
    mat3x4 own = mat3x4(0);
    for (uint id = gl_GlobalInvocationID.x; id < ball_total; id += stride) own = combined(own, of_ball(id));
    uint contacts = size_of_launch(launch_contacts);
    for (uint slot = gl_GlobalInvocationID.x; slot < contacts; slot += stride) own = combined(own, of_contact(slot));
#if LINKS
    for (uint link = gl_GlobalInvocationID.x; link < link_total; link += stride) own = combined(own, of_link(link));
#endif
    sums[gl_LocalInvocationIndex] = own;
    memoryBarrierShared();
    barrier();

    if (gl_LocalInvocationIndex != 0U) return;
    for (int other = 1; other < 64; ++other) own = combined(own, sums[other]);
    for (int i = 0; i < 12; ++i) imageStore(sums_rw, int(gl_WorkGroupID.x) * 12 + i, uvec4(floatBitsToUint(own[i / 4][i % 4])));
}
