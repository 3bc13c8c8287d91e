// For a kernel that changes the balls of one contact. The including kernel declares the variant OVERFLOW_GROUP.
#include "world/solve/jacobi.glsl"
#include "world/solve/store_motion.glsl"
#include "world/touch.glsl"

uniform usamplerBuffer counters;
layout(rgba32f) uniform imageBuffer motions_rw;
layout(rgba32f) uniform imageBuffer impulses_rw;
layout(rgba32f) uniform imageBuffer records_rw;
uniform uint colour;
uniform bool counts_only;  // a first pass over the overflow contacts, which finds those that will act

// False for an invocation past the last contact of the colour.
bool take_contact(uint index, out uint slot) {
    slot = texelFetch(counters, counter_group_starts + int(colour)).x + index;
    return index < texelFetch(counters, counter_group_sizes + int(colour)).x;
}

Body body_of(uint ball) {
    return make_body(ball, LOAD_TWIST(motions_rw, ball), imageLoad(motions_rw, int(ball) * twist_texels).w);
}

// What a contact sees of a ball that it shares with others (Tonge's mass splitting).
Body split(Body body, float parts) {
    return Body(body.motion, body.radius, body.inverse_mass * parts, body.inverse_inertia * parts);
}

// Bounces that share a ball's mass would lose energy, so of the overflow contacts only one bounces at each ball in
// a substep. The first pass bids for that, and the second asks who won.
bool has_turn(uvec2 ids, uvec3 balls, bvec3 can_move) {
    int bid = int(ids.x + ids.y);
    bool has = !counts_only;
    for (int i = 0; i < 2 + LINKS; ++i) {
        int turn = int(balls[i]) * jacobi_words + jacobi_turn;
        if (can_move[i] && counts_only) imageAtomicMax(jacobi_sums_rw, turn, bid);
        has = has && (!can_move[i] || imageLoad(jacobi_sums_rw, turn).x == bid);
    }
    return has;
}

void change_motion(uint ball, Body body, Twist change) {
    // A store that some lanes skip is far slower on llvmpipe than one that all make.
    if (body.inverse_mass == 0.0 || (OVERFLOW_GROUP == 1 && change == no_twist)) return;
#if OVERFLOW_GROUP
    add_to_sum(ball, jacobi_velocity, change.linear, ivec2(0, 2));
    add_to_sum(ball, jacobi_spin, change.angular * body.radius, ivec2(2, 3));
#else
    Twist motion = sum(body.motion, change, 1.0);
    store_motion(ball, motion, body.inverse_mass);
#endif
}

// Sums a contact's impulses over the tick: along the normal, and along the surface. See records.glsl.
void record(uint slot, vec3 normal, vec3 impulse) {
    vec3 along = normal * dot(impulse, normal);
#if SPHERES
    imageStore(records_rw, 2 * int(slot), imageLoad(records_rw, 2 * int(slot)) + vec4(along, 0));
    imageStore(records_rw, 2 * int(slot) + 1, imageLoad(records_rw, 2 * int(slot) + 1) + vec4(impulse - along, 0));
#else
    imageStore(records_rw, int(slot), imageLoad(records_rw, int(slot)) + vec4(along.xy, (impulse - along).xy));
#endif
}
