// For a kernel that changes the balls of one contact. It first says what touch.glsl asks, and declares the variants
// COLLIDERS and OVERFLOW_GROUP.
#include "world/solve/jacobi.glsl"
#include "world/solve/record.glsl"
#include "world/solve/store_motion.glsl"
#include "world/touch.glsl"

layout(rgba32f) uniform imageBuffer motions_rw;
layout(rgba32f) uniform imageBuffer impulses_rw;
uniform bool counts_only;  // a first pass over the overflow contacts, which finds those that will act

Body body_of(uint ball) {
    return make_body(ball, LOAD_TWIST(motions_rw, ball), imageLoad(motions_rw, int(ball) * twist_texels).w);
}

// What a contact sees of a ball that it shares with others (Tonge's mass splitting).
Body split(Body body, float parts) {
    return Body(body.motion, body.radius, body.inverse_mass * parts, body.inverse_inertia * parts);
}

// Bounces that share a ball's mass would lose energy, so of the overflow contacts only one bounces at each ball in
// a substep. The first pass bids for that, and the second asks who won.
bool has_turn(int bid, uint ball, Body body) {
    if (body.inverse_mass > 0.0 && counts_only) imageAtomicMax(jacobi_sums_rw, jacobi_word(ball, jacobi_turn), bid);
    return !counts_only && (body.inverse_mass == 0.0 || imageLoad(jacobi_sums_rw, jacobi_word(ball, jacobi_turn)).x == bid);
}

bool has_turn(uvec2 ids, Contact c) {
    bool has_first = has_turn(int(ids.x + ids.y), ids.x, c.a);
    return has_turn(int(ids.x + ids.y), ids.y, c.b) && has_first;
}

void change_motion(uint ball, Body body, Twist change) {
    // A store that some lanes skip is far slower on llvmpipe than one that all make.
    if (body.inverse_mass == 0.0 || (OVERFLOW_GROUP == 1 && change == no_twist)) return;
#if OVERFLOW_GROUP
    add_to_sum(ball, jacobi_velocity, change.linear);
    add_to_sum(ball, jacobi_spin, change.angular * body.radius);
#elif COLLIDERS  // the ball's next contact reads it again
    Twist motion = sum(body.motion, change, 1.0);
    STORE_TWIST(motions_rw, ball, motion, body.inverse_mass)
#else
    store_motion(ball, sum(body.motion, change, 1.0), body.inverse_mass);
#endif
}
