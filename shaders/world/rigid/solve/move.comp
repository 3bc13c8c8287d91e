// Moves and turns each body by one substep, and watches for a blow-up.
#pragma reads rigid_traits rigid_drives
#pragma writes report rigid_poses rigid_moves rigid_motions rigid_free_motions rigid_inertias
#pragma variant DRIVEN  // some fixed body or collider moves
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/rigid/driven.glsl"
#include "world/rigid/store_body.glsl"

layout(r32ui) uniform uimageBuffer report_rw;
layout(rgba32f) uniform imageBuffer rigid_poses_rw;
layout(rgba32f) uniform imageBuffer rigid_moves_rw;
layout(rgba32f) uniform imageBuffer rigid_motions_rw;
layout(rgba32f) uniform imageBuffer rigid_free_motions_rw;
uniform float elapsed;  // seconds from the tick's start to this move's end

// A free top turns as a ball with its middle moment would, and also about its first and its last axis by what their
// moments differ from that. Each of these turns is exact, so its angular momentum stays, and its energy never drifts.
vec4 tumbled(uint body, RigidTraits traits, vec4 turn, inout Twist motion) {
    vec3 lightness = traits.inverse_moments.xyz;
    vec4 axes = product(turn, traits.principal_turn);
    vec3 momentum = rotated(inverse_of(axes), motion.angular) / lightness;
    vec3 from_contacts = rotated(axes, rotated(inverse_of(axes), motion.angular - LOAD_TWIST(rigid_free_motions_rw, body).angular) / lightness);
    axes = product(axes, small_turn(momentum * (lightness.y * substep)));
    for (int stage = 0; stage < 3; ++stage) {
        vec4 stride = small_turn(momentum * (lightness - lightness.y) * (stage == 1 ? vec3(0, 0, 1) : vec3(0.5, 0, 0)) * substep);
        axes = product(axes, stride);
        momentum = rotated(inverse_of(stride), momentum);
    }
    axes = normalize(axes);
    motion.angular = rotated(axes, momentum * lightness);
    Twist free = Twist(LOAD_TWIST(rigid_free_motions_rw, body).linear,
                       motion.angular - rotated(axes, rotated(inverse_of(axes), from_contacts) * lightness));
    STORE_TWIST(rigid_free_motions_rw, body, free, 0)
    return product(axes, inverse_of(traits.principal_turn));
}

void main() {
    uint body = invocation_index();
    if (body >= rigid_body_total || imageLoad(report_rw, report_stalled_slice).x != 0U) return;
    Twist motion = LOAD_TWIST(rigid_motions_rw, body);
    if (motion == no_twist) return;
    RigidTraits traits = traits_of(body);
    if (is_past(length(motion.linear), sane_speed) || is_past(length(motion.angular), 1e15)) {
        imageAtomicMax(report_rw, report_blow_up, 1U);
        STORE_TWIST(rigid_motions_rw, body, no_twist, 0)
        return;
    }
    Twist move = sum(LOAD_TWIST(rigid_moves_rw, body), motion, substep);
    vec4 turn = imageLoad(rigid_poses_rw, 2 * int(body) + 1);
    if (DRIVEN == 1 && traits.inverse_mass == 0.0) {
        Driven now = driven(body, elapsed);
        move.linear = (now.pivot - imageLoad(rigid_poses_rw, 2 * int(body)).xyz) + now.offset;
        turn = now.turn;
        STORE_TWIST(rigid_motions_rw, body, now.motion, 0)
    } else if (SPHERES == 1) {
        turn = tumbled(body, traits, turn, motion);
        STORE_TWIST(rigid_motions_rw, body, motion, traits.inverse_mass)
        store_inertia(body, inverse_inertia_at(traits, turn));
    } else {
        turn = normalize(product(small_turn(motion.angular * substep), turn));
    }
    imageStore(rigid_poses_rw, 2 * int(body) + 1, turn);
    STORE_TWIST(rigid_moves_rw, body, move, 0)
}
