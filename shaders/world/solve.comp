// One pass of the constraint solver over the contacts of one colour, which share no ball; or over the
// leftovers, which may.
#pragma variant COLLIDERS  // a colour of contacts with colliders, and not between balls
#pragma variant LEFTOVERS  // of both kinds; each gets only a share of a ball's mass
#pragma variant BOUNCE     // impacts, which change the free motion too and leave no impulse to start from
#define MEETS_BALLS (1 - COLLIDERS)
#define MEETS_COLLIDERS max(COLLIDERS, LEFTOVERS)
layout(local_size_x = 64) in;

#include "shared/invocation.glsl"
#include "world/apply.glsl"
#include "world/constraint.glsl"

uniform usamplerBuffer leftovers;
layout(rgba32f) uniform imageBuffer free_motions_rw;
uniform uint pass;

Contact shared_out(Contact c, uvec2 ids) {
#if LEFTOVERS
    c.a = split(c.a, float(texelFetch(leftovers, int(ids.x)).x));
    c.b = split(c.b, float(texelFetch(leftovers, int(second_ball(ids))).x));
#endif
    return c;
}

#if BOUNCE
Body free_body(uint ball) {
    Body body = body_of(ball);
    body.motion = LOAD_TWIST(free_motions_rw, ball);
    return body;
}

// Two balls bounce along the line of their centres as they will be when they touch.
Contact at_impact(Contact c) {
    float span = c.gap + c.a.radius + c.b.radius;
    vec3 velocity = c.a.motion.linear - c.b.motion.linear;
    float approach = closing_speed(c) * span;
    float room = c.gap * (span + c.a.radius + c.b.radius);
    float root = approach * approach - dot(velocity, velocity) * room;
    if (room <= 0.0) return c;
    float wait = approach > 0.0 && root > 0.0 ? room / (approach + sqrt(root)) : substep;
    if (wait < substep) c.normal = normalize(c.normal * span + velocity * wait);
    c.gap = wait < substep ? 0.0 : 1e30;
    return c;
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
    if (is_ball(ids.y)) c = at_impact(c);
    Twist impulse = bounce(shared_out(c, ids));
    record(slot, c.normal, impulse.linear);
    change_both_motions(ids.x, c.a, response(c.a, 1.0, c.normal, impulse));
    if (is_ball(ids.y)) change_both_motions(ids.y, c.b, response(c.b, -1.0, c.normal, impulse));
}
#else
void solve(uint slot, uvec2 ids) {
    Contact c = contact_in(0.0, ids, body_of(ids.x), body_of(second_ball(ids)));
    Twist so_far = LOAD_TWIST(impulses_rw, slot);
    Twist total = pass == pass_warm_start ? so_far : constrain(shared_out(c, ids), so_far, pass == pass_push);
    // An impact that will bounce in the next substep must not be absorbed now, unless the coming move
    // would take one thing through the other.
    vec3 aside = along_surface(c.a.motion.linear - c.b.motion.linear, c.normal);
    float to_core = c.gap + c.a.radius + (is_ball(ids.y) ? c.b.radius : 0.0);
    bool misses = is_ball(ids.y) && length(aside) * to_core > closing_speed(c) * (c.a.radius + c.b.radius);
    bool too_fast = pass == pass_push && closing_speed(c) * substep > to_core && !misses;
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
