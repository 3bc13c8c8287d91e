// One pass of the constraint solver over the contacts of one colour, which share no ball; or over the
// leftovers, which may.
#pragma variant COLLIDERS  // a colour of contacts with colliders, and not between balls
#pragma variant LEFTOVERS  // of both kinds; each gets only a share of a ball's mass, or its turn to bounce
#pragma variant BOUNCE     // impacts, which change the free motion too and leave no impulse to start from
#define MEETS_BALLS (1 - COLLIDERS)
#define MEETS_COLLIDERS max(COLLIDERS, LEFTOVERS)
layout(local_size_x = 64) in;

#include "shared/invocation.glsl"
#include "world/apply.glsl"
#include "world/constraint.glsl"
#include "world/impact.glsl"

uniform usamplerBuffer leftovers;
layout(rgba32f) uniform imageBuffer free_motions_rw;
uniform uint pass;

#if BOUNCE
Body free_body(uint ball) {
    Body body = body_of(ball);
    body.motion = LOAD_TWIST(free_motions_rw, ball);
    return body;
}

void change_both_motions(uint ball, Body free, Twist change) {
    if (LEFTOVERS == 0 && free.inverse_mass > 0.0 && change != no_twist) {
        Twist motion = sum(free.motion, change, 1.0);
        STORE_TWIST(free_motions_rw, ball, motion, 0)
    }
    free.motion = LOAD_TWIST(motions_rw, ball);
    change_motion(ball, free, change);
}

void solve(uint slot, uvec2 ids) {
    Contact c = contact_in(0.0, ids, free_body(ids.x), free_body(second_ball(ids)));
    if (c.gap > 0.0 && !look_ahead(ids, c)) return;
    Twist impulse = bounce(c);
#if LEFTOVERS
    if (impulse == no_twist || !has_turn(ids, c)) return;
#endif
    record(slot, c.normal, impulse.linear);
    change_both_motions(ids.x, c.a, response(c.a, 1.0, c.normal, impulse));
    if (is_ball(ids.y)) change_both_motions(ids.y, c.b, response(c.b, -1.0, c.normal, impulse));
}
#else
Contact shared_out(Contact c, uvec2 ids) {
#if LEFTOVERS
    c.a = split(c.a, float(texelFetch(leftovers, int(ids.x)).x));
    c.b = split(c.b, float(texelFetch(leftovers, int(second_ball(ids))).x));
#endif
    return c;
}

void solve(uint slot, uvec2 ids) {
    Contact c = contact_in(0.0, ids, body_of(ids.x), body_of(second_ball(ids)));
    Twist so_far = LOAD_TWIST(impulses_rw, slot);
    if (so_far == no_twist && c.gap > 0.02 * least_radius(c) && !look_ahead(ids, c)) return;
    Twist total = pass == pass_warm_start ? so_far : constrain(shared_out(c, ids), so_far, pass == pass_push);
    // An impact that will bounce in the next substep must not be absorbed now, unless the coming move
    // would take one thing through the other.
    float to_core = c.gap + c.a.radius + (is_ball(ids.y) ? c.b.radius : 0.0);
    bool too_fast = pass == pass_push && closing_speed(c) * substep > to_core;
    // A pair that is deeper than its speed explains is being pressed together, and has to bear that.
    bool is_pressed = -c.gap > 2.0 * closing_speed(c) * substep + 0.02 * least_radius(c);
    if (!too_fast && !is_pressed && so_far.linear == vec3(0) && is_impact(c)) total = so_far;
    STORE_TWIST(impulses_rw, slot, total, 0)
    if (pass == pass_relax) record(slot, c.normal, total.linear);

    Twist change = sum(total, so_far, pass == pass_warm_start ? 0.0 : -1.0);
    change_motion(ids.x, c.a, response(c.a, 1.0, c.normal, change));
    if (is_ball(ids.y)) change_motion(ids.y, c.b, response(c.b, -1.0, c.normal, change));
}
#endif

void main() {
    uint slot;
    if (take_contact(invocation_index(), slot)) solve(slot, texelFetch(keys, int(slot)).xy);
}
