// What each pass of the constraint solver makes of a contact's impulse, where things may also bounce.
#include "world/solve/constraint.glsl"

uniform uint pass;

// A pair that is deeper than its speed explains is being pressed together, and has to bear that. That absorbs
// its impact. So one that is lively, and may only be rattling in a crowd, can go deeper by a slice's travel.
bool is_pressed(Contact c) {
    float radius = least_radius(c);
    float slack = 0.02 * radius;
    float speed = length(c.a.motion.linear) + length(c.b.motion.linear);
    // Weight would press a pile down to any allowance.
    float lost_in_a_bounce = max(1.0 - c.material.w * c.material.w, world.gravity == vec3(0) ? 0.04 : 0.3);
    return -c.gap > 2.0 * closing_speed(c) * substep + min(slack + speed * slice_seconds, slack / lost_in_a_bounce);
}

// Whether the coming move would take one thing through the other.
bool is_too_fast(Contact c, bool is_wall) {
    float to_core = is_wall ? c.a.radius + c.gap : c.a.radius + c.b.radius + max(c.gap, 0.0);
    return pass == pass_push && closing_speed(c) * substep > to_core;
}

// An impact that will bounce in the next substep must not be absorbed now. One that is slight beside the contact's
// load is only a change in that load.
bool will_bounce(Contact c, Impulse so_far) {
    bool is_slight = closing_speed(c) <= 2.0 * dot(so_far.linear, c.normal) * inverse_mass(c);
    return is_impact(c) && !is_slight && !is_pressed(c);
}

// Bouncy things that outrun the substep meet at any depth. Nothing presses them, and a push would feed them. Only a
// wall along which a ball rolls has still to bear it. The free velocities count, since a ball may be held back.
bool outruns(Contact c, bool is_wall, mat2x3 free) {
    bool may_bounce = c.material.w > 0.0 && (closing_speed(c) > world.bounce_threshold || closing_speed(c) <= 0.0);
    float limit = 0.5 * least_radius(c) / substep;
    bool rolls = is_wall && !is_impact(c) && abs(dot(free[0] - free[1], c.normal)) < 0.1 * limit;
    return may_bounce && !rolls && length(free[0]) + length(free[1]) > limit;
}

// A contact that has no impulse yet and is not near must first look ahead, to see whether it will touch at all.
bool has_to_look(Contact c, Impulse so_far) {
    return so_far.linear == vec3(0) && c.gap > 0.02 * least_radius(c) && !acts(c.bond);
}

// A bouncy impact that is too fast is only held back for the move. Relaxing gives that impulse back whole, which
// leaves the two their speed to bounce with. Until then it has this in place of a torque.
const float held_back = 3e38;

// Stores the contact's new impulse, unless this pass only counts. Returns what the balls have still to get of it.
Impulse take_pass(uint slot, Contact c, bool is_wall, bool touches, mat2x3 free, Impulse so_far) {
    bool was_held = so_far.torque.z == held_back;
    if (was_held) so_far.torque = vec3(0);
    Impulse total = constrain(c, so_far, pass == pass_push);
    bool too_fast = is_too_fast(c, is_wall);
    bool holds = too_fast && touches && is_impact(c) && world.relax == world_relax_substep;
    if (holds) total = Impulse(c.normal * dot(total.linear, c.normal), vec3(0), vec3(0));
    if (!too_fast && will_bounce(c, so_far)) total = so_far;
    // What acted before the move stands, even if the move took the ball over a seam.
    if (!touches || (!too_fast && outruns(c, is_wall, free))) total = pass == pass_push ? no_impulse : so_far;
    if (was_held) total = no_impulse;
    if (pass == pass_warm_start) total = impulse_at(c.normal, so_far.linear, so_far.rolling);
    Impulse change = pass == pass_warm_start ? total : minus(total, so_far);
    if (holds) total.torque.z = held_back;
    if (OVERFLOW_GROUP == 0 || !counts_only) store_impulse(slot, total);
    return change;
}
