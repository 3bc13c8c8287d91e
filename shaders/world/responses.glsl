// Three simple answers to "two things overlap: what now?". docs/responses.md is a lesson on them.
// Each runs once a substep for each contact whose gap is negative, one contact after another.
#include "world/contact.glsl"
#include "world/spring.glsl"

// The first ball gets these, divided by its mass; the second gets the opposite.
struct Reaction {
    Twist impulse;  // N s, and N m s against rolling
    vec3 shift;     // kg m
};

Twist with_friction(Contact c, float load) {
    return Twist(c.normal * load + friction(c, vec3(0), load), rolling_resistance(c, vec3(0), load));
}

float restitution(Contact c) {
    return closing_speed(c) > world.bounce_threshold ? c.material.w : 0.0;
}

// Reflect the closing speed, then move the two apart. It sees the balls after their move.
Reaction push_out(Contact c) {
    float parting = max(restitution(c) * closing_speed(c), c.curving);
    vec3 change = c.normal * max(closing_speed(c) + parting, 0.0);
    bool is_wall = c.a.inverse_mass == 0.0 || c.b.inverse_mass == 0.0;
    if (is_wall) change -= world.wall_drag * along_surface(c.a.motion.linear - c.b.motion.linear, c.normal);
    float overlap = is_wall && !world.push_back ? 0.0 : max(-c.gap, 0.0);
    return Reaction(Twist(change / inverse_mass(c), vec3(0)), c.normal * overlap / inverse_mass(c));
}

// Change the velocities at once, and leave the overlap alone.
Reaction impulse(Contact c) {
    float closing = closing_speed(c);
    // Bouncing what gravity has only just added would feed the ball energy.
    float parting = max(restitution(c) * (closing - closing_by_gravity(c)), c.curving);
    float load = max(closing + parting, 0.0) / inverse_mass(c);
    return Reaction(with_friction(c, load), vec3(0));
}

// A spring and a damper, which can push but never pull.
Reaction penalty(Contact c) {
    float force = stiffness(c) * -c.gap + damping(c) * closing_speed(c);
    return Reaction(with_friction(c, max(force, 0.0) * substep), vec3(0));
}
