// The response `constraint`: a contact is a stiff, damped spring whose impulse is carried from step to step.
#include "world/contact.glsl"

uniform vec3 softness;  // of the contact spring: push-out rate in 1/s, share of the mass, share of the impulse

// The contact's new total impulse for this substep, by Erin Catto's "soft step". With `pushing`, overlap
// acts as a damped spring. Without, the speed that the spring added is taken out again.
Twist constrain(Contact c, Twist so_far, bool pushing) {
    float load = dot(so_far.linear, c.normal);
    float parting = -closing_speed(c);
    // Deep overlap is undone no faster than this much of it, or balls that start in one place would explode.
    float deepest = 0.25 * least_radius(c);
    if (c.gap > 0.0) {
        load -= (parting + c.gap / substep) / inverse_mass(c);
    } else if (pushing) {
        load -= softness.y * (parting + softness.x * max(c.gap, -deepest)) / inverse_mass(c) + softness.z * load;
    } else {
        load -= parting / inverse_mass(c);
    }
    load = max(load, 0.0);

    Twist total = Twist(c.normal * load + friction(c, so_far.linear, load), so_far.angular);
#ifndef PLAIN
    Twist change = sum(total, so_far, -1.0);
    c.a.motion = sum(c.a.motion, response(c.a, 1.0, c.normal, change), 1.0);
    c.b.motion = sum(c.b.motion, response(c.b, -1.0, c.normal, change), 1.0);
    total.angular = rolling_resistance(c, so_far.angular, load);
#endif
    return total;
}

// Whether they close fast enough to bounce. What gravity adds in two substeps is only resting.
bool is_impact(Contact c) {
    float closing = closing_speed(c);
    return c.material.w > 0.0 && closing > max(world.bounce_threshold, 2.0 * length(world.gravity) * substep);
}

// The impulse of a bounce, if the gap would close within this substep.
Twist bounce(Contact c) {
    float closing = closing_speed(c);
    if (!is_impact(c) || closing * substep <= c.gap) return no_twist;
    // The velocities hold half a substep of gravity more than the positions do. Reflecting that too
    // would feed or drain a bouncing ball.
    float ahead = 0.5 * closing_by_gravity(c);
    float load = (1.0 + c.material.w) * (closing - ahead) / inverse_mass(c);
    return Twist(c.normal * load + friction(c, vec3(0), load), vec3(0));
}
