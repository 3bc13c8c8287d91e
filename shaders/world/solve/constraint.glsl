// The response `constraint`: a contact is a stiff, damped spring whose impulse is carried from step to step.
// The including kernel defines ROLLING as 0 if nothing resists rolling.
#include "world/solve/apply.glsl"

layout(rg32f) uniform imageBuffer torques_rw;
layout(rgba32f) uniform imageBuffer rollings_rw;

// What a contact has given in a substep. Its normal turns as the balls move, so the torque cannot be worked
// out again from the linear part, and has to be kept in order to be taken back.
struct Impulse {
    vec3 linear;
    vec3 torque;  // of friction, on each ball, over its radius
    vec3 rolling;
};

const Impulse no_impulse = Impulse(vec3(0), vec3(0), vec3(0));

// As if it were all given along that normal's line.
Impulse impulse_at(vec3 normal, vec3 linear, vec3 rolling) {
    return Impulse(linear, cross(linear, normal), rolling);
}

Impulse minus(Impulse a, Impulse b) {
    return Impulse(a.linear - b.linear, a.torque - b.torque, a.rolling - b.rolling);
}

// A disc's fits in one texel.
Impulse load_impulse(uint slot) {
    vec4 first = imageLoad(impulses_rw, int(slot));
#if SPHERES
    vec3 rolling = ROLLING == 1 && keeps_rollings != 0U ? imageLoad(rollings_rw, int(slot)).xyz : vec3(0);
    return Impulse(first.xyz, vec3(imageLoad(torques_rw, int(slot)).xy, first.w), rolling);
#else
    return Impulse(vec3(first.xy, 0), vec3(0, 0, first.w), vec3(0, 0, ROLLING == 1 ? first.z : 0.0));
#endif
}

void store_impulse(uint slot, Impulse impulse) {
#if SPHERES
    imageStore(impulses_rw, int(slot), vec4(impulse.linear, impulse.torque.z));
    imageStore(torques_rw, int(slot), vec4(impulse.torque.xy, 0, 0));
    if (ROLLING == 1 && keeps_rollings != 0U) imageStore(rollings_rw, int(slot), vec4(impulse.rolling, 0));
#else
    imageStore(impulses_rw, int(slot), vec4(impulse.linear.xy, impulse.rolling.z, impulse.torque.z));
#endif
}

Twist response(Body body, float side, Impulse impulse) {
    return Twist(impulse.linear * (side * body.inverse_mass),
                 (impulse.torque * body.radius + impulse.rolling * side) * body.inverse_inertia);
}

// Its load along the present normal, and its friction across that.
vec3 aimed(Impulse impulse, vec3 normal) {
    return normal * dot(impulse.linear, normal) + cross(normal, impulse.torque);
}

// A contact's spring follows the lighter thing's mass. Under a liquid it yields less, or that would press through a cloth.
const float liquid_yield = 0.05;

// The contact's new total impulse for this substep, by Erin Catto's "soft step". With `pushing`, overlap
// acts as a damped spring. Without, the speed that the spring added is taken out again.
// The push comes before the move, and aims the carried impulse anew. Relaxing comes after, and only adds to it.
// So every impulse acts along the normal of its own moment, and a ball keeps its speed round a curve.
Impulse constrain(Contact c, Impulse so_far, bool pushing) {
    float load = dot(so_far.linear, c.normal);
    float parting = -closing_speed(c) - c.curving;
    // Deep overlap is undone no faster than this much of it, or balls that start in one place would explode.
    float deepest = 0.25 * least_radius(c);
    float free_load = load - (parting + c.gap / substep) / inverse_mass(c);
    if (pushing) {
        float change = contact_softness.mass_scale * (parting + contact_softness.bias_rate * max(c.gap, -deepest)) / inverse_mass(c) +
                       contact_softness.impulse_scale * load * (is_viscous(c.bond) ? liquid_yield : 1.0);
        load -= change * (load > 0.0 ? contact_softness.over_correction : 1.0);
    } else {
        load -= parting / inverse_mass(c);
    }
    // Across a gap they may close it, and the spring can only pull.
    if (c.gap > 0.0) load = FILMS == 1 ? max(free_load, min(load, 0.0)) : free_load;
    load = max(load, c.bond.least_load);
    float pressing = load - c.bond.least_load;

    vec3 askew = so_far.linear - aimed(so_far, c.normal);
    if (pushing) c.a.motion.linear -= askew * inverse_mass(c);
    vec3 grip = friction(c, cross(c.normal, so_far.torque), pressing);
    Impulse total = Impulse(c.normal * load + grip, cross(grip, c.normal), so_far.rolling);
    if (!pushing) {
        total.linear += askew;
        total.torque += c.normal * dot(so_far.torque, c.normal);
    }
#if ROLLING
    Impulse change = minus(total, so_far);
    c.a.motion.angular += response(c.a, 1.0, change).angular;
    c.b.motion.angular += response(c.b, -1.0, change).angular;
    total.rolling = rolling_resistance(c, so_far.rolling, pressing);
#endif
    return total;
}

// Whether they close fast enough to bounce. What gravity adds in two substeps is only resting.
bool is_impact(Contact c) {
    float closing = closing_speed(c);
    return c.material.w > 0.0 && closing > max(world.bounce_threshold, 2.0 * length(world.gravity) * substep);
}

// Whether they bounce in this substep.
bool bounces(Contact c) {
    return is_impact(c) && closing_speed(c) * substep > c.gap;
}

// The impulse of that bounce. Only the speed that the two have at this moment may be reflected, or each bounce
// would feed or drain them. The velocities hold half a substep too much of gravity, and half too little of
// `by_springs`, which is what springs are about to add to the closing speed.
Impulse bounce(Contact c, float by_springs) {
    float closing = max(closing_speed(c) + 0.5 * (by_springs - closing_by_gravity(c)), 0.0);
    float load = (1.0 + c.material.w) * closing / inverse_mass(c);
    return impulse_at(c.normal, c.normal * load + friction(c, vec3(0), load), vec3(0));
}
