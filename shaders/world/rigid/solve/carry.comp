// A carried ball is an ordinary ball to its links and contacts. Here its body takes over all that those gave it, or
// the ball takes on the motion of its place on the body.
#pragma reads report positions statuses rigid_poses rigid_moves rigid_inertias rigid_statuses rigid_carriers rigid_carried
#pragma writes motions free_motions moves rigid_motions rigid_free_motions rigid_totals
#pragma variant FOLLOW  // the second
layout(local_size_x = 16) in;

#include "shared/invocation.glsl"
#include "world/rigid/solve/take_wrench.glsl"

uniform usamplerBuffer rigid_carriers;
uniform samplerBuffer rigid_carried;
layout(rgba32f) uniform imageBuffer motions_rw;
layout(rgba32f) uniform imageBuffer free_motions_rw;
layout(rgba32f) uniform imageBuffer moves_rw;

void main() {
    if (invocation_index() >= rigid_carrier_total || is_stalled()) return;
    uvec3 carrier = texelFetch(rigid_carriers, int(invocation_index())).xyz;
    uint body = carrier.x;
    if (!is_present(rigid_status_of(body)) || is_asleep(rigid_status_of(body))) return;
    Twist of_body = LOAD_TWIST(rigid_motions_rw, body);
    Twist wrench = no_twist;
    for (uint at = carrier.y; at < carrier.y + carrier.z; ++at) {
        vec4 carried = texelFetch(rigid_carried, int(at));
        uint ball = uint(carried.w);
        if (!is_present(status_of(ball))) continue;
        vec3 lever = turn_of(body) * spatial(carried.xyz);
        float inverse_mass = imageLoad(motions_rw, int(ball) * twist_texels).w;
        Twist motion = LOAD_TWIST(motions_rw, ball);
        // What it has got in this substep is the difference between the two, which has to stay as it is.
        Twist free = LOAD_TWIST(free_motions_rw, ball);
        Twist there = Twist(velocity_of_point(of_body, lever), vec3(0));
#if FOLLOW
        free = sum(free, sum(there, motion, -1.0), 1.0);
        STORE_TWIST(free_motions_rw, ball, free, 0)
        STORE_TWIST(motions_rw, ball, there, inverse_mass)
        vec3 move = (centre_of(body) - texelFetch(positions, int(ball)).xyz) + FETCH_TWIST(rigid_moves, body).linear + lever;
        imageStore(moves_rw, int(ball), vec4(spatial(move), imageLoad(moves_rw, int(ball)).w));
#else
        vec3 gained = motion.linear - (pass == pass_bounce ? there.linear : free.linear);
        if (inverse_mass > 0.0) wrench = sum(wrench, wrench_at(lever, gained / inverse_mass), 1.0);
#endif
    }
    if (FOLLOW == 0) give_body(body, 1U, wrench);
}
