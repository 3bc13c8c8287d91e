// Sums the rigid bodies, their manifolds and their joints' springs up for the plots.
#pragma reads launches positions motions statuses rigid_traits rigid_poses rigid_motions rigid_statuses rigid_manifolds
#pragma reads rigid_carriers rigid_carried joint_laws joint_loads
#pragma writes sums
#include "world/readout/monitor.glsl"
#include "world/rigid/collide/manifold.glsl"
#include "world/rigid/solve/joint.glsl"

uniform samplerBuffer motions;
uniform usamplerBuffer rigid_carriers;
uniform samplerBuffer rigid_carried;
uniform samplerBuffer joint_loads;

mat3x4 of_mass(vec3 place, vec3 velocity, float mass) {
    return mat3x4(vec2(0.5 * dot(velocity, velocity), -dot(world.gravity, place)) * mass, 0, 0, velocity * mass, 0, vec4(0));
}

mat3x4 of_body(uint body) {
    RigidTraits traits = traits_of(body);
    if (!is_present(rigid_status_of(body)) || traits.inverse_mass == 0.0) return mat3x4(0);
    Twist motion = motion_of(body);
    vec3 spin = rotated(inverse_of(product(quaternion_of(body), traits.principal_turn)), motion.angular);
    return of_mass(centre_of(body), motion.linear, 1.0 / traits.inverse_mass) +
           mat3x4(0.5 * dot(spin, spin / traits.inverse_moments.xyz), 0, 1, is_asleep(rigid_status_of(body)), vec3(0), dot(motion.linear, motion.linear), vec4(0));
}

// A carried ball's mass only stands for its body's, so what monitor.comp has counted for it is taken back.
mat3x4 of_carrier(uint index) {
    uvec3 carrier = texelFetch(rigid_carriers, int(index)).xyz;
    mat3x4 own = mat3x4(0);
    for (uint at = carrier.y; at < carrier.y + carrier.z; ++at) {
        uint ball = uint(texelFetch(rigid_carried, int(at)).w);
        float inverse_mass = texelFetch(motions, int(ball) * twist_texels).w;
        if (is_present(status_of(ball)) && inverse_mass > 0.0) own -= of_mass(texelFetch(positions, int(ball)).xyz, FETCH_TWIST(motions, ball).linear, 1.0 / inverse_mass);
    }
    return own;
}

// The overlap is a share of half the thinnest body's thickness.
mat3x4 of_manifold(uint slot) {
    RigidManifold m = manifold_at(slot);
    float overlap = 0.0;
    for (int i = 0; i < most_points; ++i) overlap = max(overlap, -m.points[i].w / (0.5 * rigid_thinnest));
    return mat3x4(vec4(0), vec4(0), vec4(overlap > 0.0, overlap, 1, 0));
}

mat3x4 of_joint(uint slot) {
    float travel = texelFetch(joint_loads, int(slot) * joint_load_texels).w;
    vec4 spring = joint_at(slot).spring;
    return mat3x4(0, travel == link_gone ? 0.0 : 0.5 * spring.x * (travel - spring.z) * (travel - spring.z), 0, 0, vec4(0), vec4(0));
}

void main() {
    uint first = gl_GlobalInvocationID.x;
    mat3x4 own = mat3x4(0);
    for (uint body = first; body < rigid_total; body += stride) own = combined(own, of_body(body));
    for (uint index = first; index < rigid_carrier_total; index += stride) own = combined(own, of_carrier(index));
    for (uint slot = first; slot < texelFetch(launches, launch_manifold_list).x; slot += stride) own = combined(own, of_manifold(slot));
    for (uint slot = first; slot < rigid_joint_total; slot += stride) own = combined(own, of_joint(slot));
    hand_in(own);
}
