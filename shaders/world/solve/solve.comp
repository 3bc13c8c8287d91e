// One pass of the constraint solver over a group of contacts: a colour, whose contacts share no ball; the overflow
// contacts, which got no colour; or the contacts with colliders.
#pragma reads positions moves materials colliders slabs launches overflow_counts keys ties neighbours link_ends
#pragma reads link_laws link_loads films
#pragma writes motions impulses torques rollings records free_motions jacobi_sums
#pragma variant COLLIDERS
#pragma variant OVERFLOW_GROUP  // each contact gets a share of a ball's mass, or its turn to bounce
#pragma variant BOUNCE          // impacts, which change the free motion too and leave no impulse to start from
#define ROLLING 1

#include "world/solve/group.glsl"
#include "world/solve/impact.glsl"
#include "world/solve/passes.glsl"
#include "world/links/spring_force.glsl"

uniform usamplerBuffer overflow_counts;
layout(rgba32f) uniform imageBuffer free_motions_rw;

// Whether the two meet in this substep. A contact that `looks` ahead becomes the one of that moment.
bool will_touch(uvec2 ids, bool looks, inout Contact c) {
    float wait = 0.0;
    bool touches = !looks || look_ahead(ids, c, wait);
    float share = touches ? exposure_in(wait, ids, c.a) : 0.0;
    if (FILMS == 1) c.bond = shared_out(c.bond, share);
    return share > 0.0;
}

#if BOUNCE
Body free_body_of(uint ball) {
    Body body = body_of(ball);
    body.motion = LOAD_TWIST(free_motions_rw, ball);
    return body;
}

void give(uint ball, float side, Impulse impulse) {
    Body body = body_of(ball);
    Twist change = response(body, side, impulse);
    if (OVERFLOW_GROUP == 0 && body.inverse_mass > 0.0) {
        Twist motion = sum(LOAD_TWIST(free_motions_rw, ball), change, 1.0);
        STORE_TWIST(free_motions_rw, ball, motion, 0)
    }
    change_motion(ball, body, change);
}

void solve(uint slot, uvec2 ids) {
    Contact c = contact_in(0.0, ids, free_body_of(ids.x), free_body_of(second_ball(ids)));
    if (!will_touch(ids, c.gap > 0.0, c) || !bounces(c)) return;
    vec3 by_springs = vec3(0);
    if (LINKS == 1) by_springs -= spring_force(ids.x) * c.a.inverse_mass;
    if (LINKS == 1 && COLLIDERS == 0) by_springs += spring_force(ids.y) * c.b.inverse_mass;
    Impulse impulse = bounce(c, dot(by_springs, c.normal) * substep);
    if (impulse == no_impulse || (OVERFLOW_GROUP == 1 && !has_turn(ids, c))) return;
    record(slot, c.normal, impulse.linear);
    give(ids.x, 1.0, impulse);
    if (COLLIDERS == 0) give(ids.y, -1.0, impulse);
}
#else
// An overflow contact sees only its share of a ball.
Body seen(uint ball, Body body) {
    return OVERFLOW_GROUP == 1 ? split(body, float(texelFetch(overflow_counts, int(ball)).x & ~overflow_has_solids)) : body;
}

void solve(uint slot, uvec2 ids) {
    Body a = body_of(ids.x);
    Body b = body_of(second_ball(ids));
    Contact c = contact_in(0.0, ids, a, b);
    c.a = seen(ids.x, a);
    if (COLLIDERS == 0) c.b = seen(ids.y, b);
    Impulse so_far = load_impulse(slot);
    bool looks = has_to_look(c, so_far);
    bool touches = will_touch(ids, looks, c);
    if (pass == pass_push && !looks) follow_surface(0.0, ids, c);
    mat2x3 free = mat2x3(LOAD_TWIST(free_motions_rw, ids.x).linear,
                         COLLIDERS == 1 ? c.b.motion.linear : LOAD_TWIST(free_motions_rw, ids.y).linear);
    Impulse change = take_pass(slot, c, COLLIDERS == 1, touches, free, so_far);
    change_motion(ids.x, a, response(a, 1.0, change));
    if (COLLIDERS == 0) change_motion(ids.y, b, response(b, -1.0, change));
}
#endif
