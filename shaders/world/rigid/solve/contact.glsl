// The physics of one manifold. Its gaps follow the bodies' moves to first order, and its normal stands for the slice.
#include "world/rigid/collide/manifold.glsl"
#include "world/rigid/solve/laws.glsl"

struct RigidContact {
    RigidManifold m;
    Rigid a;
    Rigid b;
    Twist move_a;
    Twist move_b;
    float share;  // see Point
    uint second;  // b's number
    vec4 pulls;   // cohesion's impulse at each point. The loads are kept with it added, so that none is negative
};

float inverse_mass_at(RigidContact c, vec3 place, vec3 direction) {
    return inverse_mass_at(c.a, place, direction) + inverse_mass_at(c.b, place - c.m.offset, direction);
}

Point point_of(RigidContact c, vec4 point) {
    vec3 normal = c.m.normal;
    vec3 arm_a = cross(point.xyz, normal);
    vec3 arm_b = cross(point.xyz - c.m.offset, normal);
    float gap = point.w + dot(c.move_a.linear - c.move_b.linear, normal) + dot(c.move_a.angular, arm_a) - dot(c.move_b.angular, arm_b);
    float parting = dot(c.a.motion.linear - c.b.motion.linear, normal) + dot(c.a.motion.angular, arm_a) - dot(c.b.motion.angular, arm_b);
    return Point(gap, parting - outflow(c.second, gap, c.m.slop), inverse_mass_at(c, point.xyz, normal), c.share, c.m.slop, c.m.material.w, 0.0);
}

// b's, for one that a gets.
Twist opposite(RigidManifold m, Twist wrench) {
    return Twist(-wrench.linear, cross(m.offset, wrench.linear) - wrench.angular);
}

void give(inout RigidContact c, Twist wrench) {
    apply(c.a, wrench, 1.0);
    apply(c.b, opposite(c.m, wrench), 1.0);
}

vec3 centre_of_pressure(RigidManifold m, vec4 loads) {
    vec3 moment = vec3(0);
    for (int i = 0; i < most_points; ++i) moment += m.points[i].xyz * loads[i];
    return moment / max(dot(loads, vec4(1)), 1e-30);
}

Twist wrench_of(RigidManifold m, Loads loads) {
    Twist wrench = wrench_at(centre_of_pressure(m, loads.normal), m.normal * dot(loads.normal, vec4(1)) + loads.friction);
    return Twist(wrench.linear, wrench.angular + loads.torque);
}

// It is shared among the points that touch as the slice begins.
vec4 pulls_of(RigidManifold m, uvec2 ids) {
    if (FILMS == 0) return vec4(0);
    vec4 touching = vec4(0);
    for (int i = 0; i < most_points; ++i) touching[i] = float(m.points[i].w < 2.0 * m.slop);
    float cohesion = cohesion_between(as_coat(traits_of(ids.x).film), as_coat(traits_of(ids.y).film));
    return touching * (cohesion * substep / max(dot(touching, vec4(1)), 1.0));
}

Twist wrench_of_pulls(RigidContact c) {
    return wrench_at(centre_of_pressure(c.m, c.pulls), c.m.normal * -dot(c.pulls, vec4(1)));
}

// The most that a push along the surface meets. With the same for every direction, friction stays against the slip.
float sliding_inverse_mass(RigidContact c, vec3 place) {
    if (SPHERES == 0) return inverse_mass_at(c, place, tangent_of(c.m.normal));
    vec3 u = normalize(cross(c.m.normal, abs(c.m.normal.x) < 0.6 ? vec3(1, 0, 0) : vec3(0, 1, 0)));
    vec3 v = cross(c.m.normal, u);
    vec2 along = vec2(inverse_mass_at(c, place, u), inverse_mass_at(c, place, v));
    float mean = 0.5 * (along.x + along.y);
    return mean + length(vec2(0.5 * (along.x - along.y), inverse_mass_at(c, place, (u + v) * sqrt(0.5)) - mean));
}

// The torque that stops them twisting and rolling on each other, as far as it can.
vec3 resisting_torque(RigidContact c, Loads loads, vec3 centre) {
    mat3 inverse_inertia = c.a.inverse_inertia + c.b.inverse_inertia;
    vec3 spin = c.a.motion.angular - c.b.motion.angular;
    float most_turning = inverse_inertia[0][0] + inverse_inertia[1][1] + inverse_inertia[2][2];
    vec3 rolling = at_most(across(loads.torque - spin / most_turning, c.m.normal), c.m.material.z * dot(loads.normal, vec4(1)));
    if (SPHERES == 0) return axial(rolling);
    // An even pressure on a square has 0.54 of the lever of its corners.
    float most = 0.0;
    for (int i = 0; i < most_points; ++i) most += 0.54 * c.m.material.x * loads.normal[i] * distance(c.m.points[i].xyz, centre);
    float twist = dot(loads.torque, c.m.normal) - dot(spin, c.m.normal) / dot(c.m.normal, inverse_inertia * c.m.normal);
    return rolling + c.m.normal * clamp(twist, -most, most);
}

// Gives the bodies what changes, and returns the new totals.
Loads constrain(inout RigidContact c, Loads so_far) {
    Loads loads = so_far;
    for (int i = 0; i < most_points; ++i) {
        Point point = point_of(c, c.m.points[i]);
        point.least_load = -c.pulls[i];
        loads.normal[i] = FILMS == 1 ? next_load(point, so_far.normal[i] - c.pulls[i]) + c.pulls[i] : next_load(point, so_far.normal[i]);
        give(c, wrench_at(c.m.points[i].xyz, c.m.normal * (loads.normal[i] - so_far.normal[i])));
    }
    vec3 centre = centre_of_pressure(c.m, loads.normal);
    give(c, Twist(vec3(0), cross(centre - centre_of_pressure(c.m, so_far.normal), so_far.friction)));
    vec3 slip = across(relative(c.m, c.a.motion, c.b.motion, centre), c.m.normal);
    loads.friction = gripped(so_far.friction - slip / sliding_inverse_mass(c, centre), c.m.material, dot(loads.normal, vec4(1)));
    give(c, wrench_at(centre, loads.friction - so_far.friction));
    loads.torque = resisting_torque(c, loads, centre);
    give(c, Twist(vec3(0), loads.torque - so_far.torque));
    return loads;
}

// The wrench of a bounce, for a contact that has the free motions. The points that hit do so together, so a box that
// lands flat leaves flat.
Twist bounce(RigidContact c) {
    float by_gravity = substep * dot(world.gravity, c.m.normal) * (sign(c.b.inverse_mass) - sign(c.a.inverse_mass));
    vec4 wanted = vec4(-no_point);
    for (int i = 0; i < most_points; ++i) {
        Point point = point_of(c, c.m.points[i]);
        if (bounces(point)) wanted[i] = speed_after_bounce(point, by_gravity);
    }
    Loads loads = no_loads;
    for (int round = 0; round < (wanted == vec4(-no_point) ? 0 : 8); ++round) {
        for (int i = 0; i < most_points; ++i) {
            Point point = point_of(c, c.m.points[i]);
            float change = wanted[i] == -no_point ? 0.0 : max((wanted[i] - point.parting) / point.inverse_mass, -loads.normal[i]);
            loads.normal[i] += change;
            give(c, wrench_at(c.m.points[i].xyz, c.m.normal * change));
        }
    }
    vec3 centre = centre_of_pressure(c.m, loads.normal);
    vec3 slip = across(relative(c.m, c.a.motion, c.b.motion, centre), c.m.normal);
    loads.friction = gripped(-slip / sliding_inverse_mass(c, centre), c.m.material, dot(loads.normal, vec4(1)));
    return wrench_of(c.m, loads);
}
