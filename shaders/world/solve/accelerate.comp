// Starts a substep, with what the pointers do to each ball.
#pragma reads positions moves grips pointers launches awake ties pulls
#pragma writes motions free_motions
#pragma variant POINTERS  // a pointer is down
#pragma variant STEERED   // there are forces, or the balls are drawn home
#include "world/awake.glsl"
#include "world/pointers.glsl"
#include "world/solve/accelerate.glsl"
#include "world/ties.glsl"

uniform samplerBuffer grips;
uniform samplerBuffer pulls;
uniform uint substeps_done;
uniform bool warms;

vec3 pushed(Pointer pointer, vec3 place, vec3 velocity, vec4 ball) {
    vec3 away = spatial(ball.xyz - place);
    float overlap = pointer.radius + ball.w - length(away);
    vec3 normal = dot(away, away) > 1e-30 ? normalize(away) : vec3(0, 1, 0);
    float wanted = min((max(dot(pointer.travel, normal), 0.0) + 0.1 * overlap) / tick_seconds, top_pointer_speed);
    return velocity + normal * clamp(wanted - dot(velocity, normal), 0.0, overlap > 0.0 ? strength(pointer, ball.w) : 0.0);
}

// A linked ball has to bring others along. A wall holds three times the usual strength, and no more.
const float linked_strength = 2.5;

vec3 carried(Pointer pointer, vec3 goal, vec3 velocity, vec4 ball, bool is_linked) {
    vec3 lag = spatial(goal - ball.xyz);
    float most = strength(pointer, ball.w);
    // No faster than the pointer can brake it, or it would swing past.
    vec3 catching_up = at_most(0.5 * lag / tick_seconds, sqrt(0.5 * most / substep * length(lag)));
    return velocity + at_most(at_most(pointer.travel / tick_seconds + catching_up, top_pointer_speed) - velocity,
                              is_linked ? linked_strength * most : most);
}

vec3 with_pointers(uint id, vec3 velocity) {
    for (int i = 0; i < POINTERS * int(pointer_total); ++i) {
        Pointer pointer = pointer_at(i);
        vec4 ball = texelFetch(positions, int(id)) + vec4(texelFetch(moves, int(id)).xyz, 0);
        vec4 grip = texelFetch(grips, int(id));
        vec3 stride = pointer.travel / float(world.substeps);
        vec3 place = pointer.last + stride * float(substeps_done);
        if (pointer.use == pointer_pushes) velocity = pushed(pointer, place + stride, velocity, ball);
        if (grip.w == float(i + 1)) velocity = carried(pointer, place + grip.xyz, velocity, ball, tie_of(id).y > 0U);
    }
    return velocity;
}

void main() {
    uint id;
    if (!take_awake_ball(id)) return;
    Twist motion = LOAD_TWIST(motions_rw, id);
    vec3 velocity = fallen(motion.linear);
#if STEERED
    velocity += texelFetch(pulls, int(id)).xyz * substep;
#endif
    start_substep(id, motion, with_pointers(id, velocity), warms);
}
