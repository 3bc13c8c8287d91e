// The physics of one contact. An impulse is what the first ball receives; the second gets the opposite.
#include "world/world.glsl"

struct Body {
    Twist motion;
    float radius;
    float inverse_mass;
    float inverse_inertia;
};

struct Contact {
    Body a;
    Body b;
    vec3 normal;  // towards a
    float gap;    // negative when they overlap
    vec4 material;
};

uniform vec3 softness;  // of the contact spring: push-out rate in 1/s, share of the mass, share of the impulse

float inverse_mass(Contact c) {
    return c.a.inverse_mass + c.b.inverse_mass;
}

// Of a's surface against b's.
vec3 relative_velocity(Contact c) {
    return c.a.motion.linear - c.b.motion.linear -
           cross(c.a.motion.angular * c.a.radius + c.b.motion.angular * c.b.radius, c.normal);
}

// How an impulse changes one body. `side` is 1 for a and -1 for b.
Twist response(Body body, float side, vec3 normal, Twist impulse) {
    return Twist(impulse.linear * (side * body.inverse_mass),
                 (cross(impulse.linear, normal) * body.radius + impulse.angular * side) * body.inverse_inertia);
}

vec3 along_surface(vec3 v, vec3 normal) {
    return v - normal * dot(v, normal);
}

// Coulomb's law: the impulse that stops the slip if static friction can give it, else dynamic friction's.
vec3 friction(Contact c, vec3 so_far, float load) {
    float yield = inverse_mass(c) + c.a.inverse_inertia * c.a.radius * c.a.radius +
                  c.b.inverse_inertia * c.b.radius * c.b.radius;
    vec3 wanted = along_surface(so_far - relative_velocity(c) / yield, c.normal);
    float size = length(wanted);
    return size > max(c.material.x, c.material.y) * load ? wanted * (c.material.x * load / size) : wanted;
}

vec3 rolling_resistance(Contact c, vec3 so_far, float load) {
    float yield = c.a.inverse_inertia + c.b.inverse_inertia;
    vec3 wanted = so_far - (c.a.motion.angular - c.b.motion.angular) / max(yield, 1e-30);
    float limit = c.material.z * load * min(c.a.radius, c.b.radius);
    float size = length(wanted);
    return yield == 0.0 ? vec3(0) : size > limit ? wanted * (limit / size) : wanted;
}

// The contact's new total impulse for this substep, by Erin Catto's "soft step". With `pushing`, overlap
// acts as a damped spring. Without, the speed that the spring added is taken out again.
Twist constrain(Contact c, Twist so_far, bool pushing) {
    float load = dot(so_far.linear, c.normal);
    float parting = dot(c.a.motion.linear - c.b.motion.linear, c.normal);
    // Deep overlap is undone no faster than this much of it, or balls that start in one place would explode.
    float deepest = 0.25 * min(c.a.radius, c.b.radius);
    if (c.gap > 0.0) {
        load -= (parting + c.gap / substep) / inverse_mass(c);
    } else if (pushing) {
        load -= softness.y * (parting + softness.x * max(c.gap, -deepest)) / inverse_mass(c) + softness.z * load;
    } else {
        load -= parting / inverse_mass(c);
    }
    load = max(load, 0.0);

    Twist total = Twist(c.normal * load + friction(c, so_far.linear, load), so_far.angular);
    Twist change = sum(total, so_far, -1.0);
    c.a.motion = sum(c.a.motion, response(c.a, 1.0, c.normal, change), 1.0);
    c.b.motion = sum(c.b.motion, response(c.b, -1.0, c.normal, change), 1.0);
    total.angular = rolling_resistance(c, so_far.angular, load);
    return total;
}

// Whether they close fast enough to bounce. What gravity adds in two substeps is only resting.
bool is_impact(Contact c) {
    float closing = dot(c.b.motion.linear - c.a.motion.linear, c.normal);
    return c.material.w > 0.0 && closing > max(world.bounce_threshold, 2.0 * length(world.gravity) * substep);
}

// The impulse of a bounce, if the gap would close within this substep.
Twist bounce(Contact c) {
    float closing = dot(c.b.motion.linear - c.a.motion.linear, c.normal);
    if (!is_impact(c) || closing * substep <= c.gap) return Twist(vec3(0), vec3(0));
    // The velocities hold half a substep of gravity more than the positions do. Reflecting that too
    // would feed or drain a bouncing ball.
    float ahead = 0.5 * substep * dot(world.gravity, c.normal) * (sign(c.b.inverse_mass) - sign(c.a.inverse_mass));
    float load = (1.0 + c.material.w) * (closing - ahead) / inverse_mass(c);
    return Twist(c.normal * load + friction(c, vec3(0), load), vec3(0));
}
