// The physics of one contact. An impulse is what the first ball receives; the second gets the opposite.
#include "world/bond.glsl"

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
    float curving;  // m/s; how fast a must part from a surface that bends towards it, to keep its gap
    Bond bond;
};

float inverse_mass(Contact c) {
    return c.a.inverse_mass + c.b.inverse_mass;
}

float least_radius(Contact c) {
    return min(c.a.radius, c.b.radius);
}

float closing_speed(Contact c) {
    return dot(c.b.motion.linear - c.a.motion.linear, c.normal);
}

// The part of that speed which gravity added in this substep.
float closing_by_gravity(Contact c) {
    return substep * dot(world.gravity, c.normal) * (sign(c.b.inverse_mass) - sign(c.a.inverse_mass));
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

// Liquid neither bounces, nor rolls, nor has static friction.
void add_bond(inout Contact c, Bond bond) {
    c.bond = bond;
    if (is_viscous(bond)) c.material.yzw = vec3(0);
}

// Coulomb's law: the impulse that stops the slip if static friction can give it, else dynamic friction's.
vec3 friction(Contact c, vec3 so_far, float load) {
    float inverse_effective_mass = inverse_mass(c) + c.a.inverse_inertia * c.a.radius * c.a.radius +
                                   c.b.inverse_inertia * c.b.radius * c.b.radius;
    vec3 wanted = along_surface(so_far - relative_velocity(c) / inverse_effective_mass, c.normal);
    if (is_viscous(c.bond)) return dragged(wanted, c.bond, inverse_effective_mass, c.normal * (c.material.x * (load + c.bond.least_load)));
    float size = length(wanted);
    return size > max(c.material.x, c.material.y) * load ? wanted * (c.material.x * load / size) : wanted;
}

vec3 rolling_resistance(Contact c, vec3 so_far, float load) {
    float inverse_effective_mass = c.a.inverse_inertia + c.b.inverse_inertia;
    vec3 wanted = so_far - (c.a.motion.angular - c.b.motion.angular) / max(inverse_effective_mass, 1e-30);
    float limit = c.material.z * load * least_radius(c);
    float size = length(wanted);
    return inverse_effective_mass == 0.0 ? vec3(0) : size > limit ? wanted * (limit / size) : wanted;
}
