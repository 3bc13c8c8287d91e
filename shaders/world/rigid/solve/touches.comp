// One pass over the touches of each ball, or of each solid. A ball takes its own in turn. What they give the bodies,
// and a solid's corners, is summed up.
#pragma reads launches positions moves materials ties solids rigid_traits rigid_poses rigid_motions rigid_moves
#pragma reads rigid_inertias rigid_shares touches touch_counts touchers films
#pragma writes motions free_motions jacobi_sums rigid_free_motions rigid_sums touch_loads touch_records
#pragma variant BOUNCE
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/rigid/solve/laws.glsl"
#include "world/rigid/solve/records.glsl"
#include "world/rigid/solve/sums.glsl"
#include "world/rigid/touch_loads.glsl"
#include "world/solve/jacobi.glsl"

uniform usamplerBuffer touchers;
layout(rgba32f) uniform imageBuffer motions_rw;
layout(rgba32f) uniform imageBuffer free_motions_rw;
layout(rgba32f) uniform imageBuffer rigid_free_motions_rw;
layout(rg32f) uniform imageBuffer touch_records_rw;

// The toucher where it touches, and the body there.
struct Meeting {
    Rigid own;
    Rigid body;
    vec3 normal;
    vec3 own_lever;
    vec3 lever;
    vec4 material;
    float radius;
    Point point;
    Bond bond;
};

uvec3 party;

float inverse_mass_of(uint ball) {
    return imageLoad(motions_rw, int(ball) * twist_texels).w;
}

Meeting meeting_at(uint toucher, Touch touch) {
    Meeting m;
    m.normal = normal_of(touch);
    m.radius = SOLIDS == 1 ? solid_at(thing_of(toucher)).radius : texelFetch(positions, int(toucher)).w;
    m.material = mixed_materials(material_of(thing_of(toucher)), traits_of(touch.body).material);
    m.own = Rigid(no_twist, 0.0, mat3(0));
    vec3 place = -FETCH_TWIST(rigid_moves, touch.body).linear;
    float whole_inverse_mass = 0.0;
    for (int i = 0; i < 1 + 2 * SOLIDS; ++i) {
        float weight = weights_of(touch)[i];
        float parts = SOLIDS == 1 ? float(texelFetch(rigid_shares, int(party[i])).x) : 1.0;
        place += spatial((texelFetch(positions, int(party[i])).xyz - centre_of(touch.body)) + texelFetch(moves, int(party[i])).xyz) * weight;
        m.own.motion = sum(m.own.motion, BOUNCE == 1 ? LOAD_TWIST(free_motions_rw, party[i]) : LOAD_TWIST(motions_rw, party[i]), weight);
        m.own.inverse_mass += inverse_mass_of(party[i]) * weight * weight * parts;
        whole_inverse_mass += inverse_mass_of(party[i]) * weight * weight;
    }
    bool spins = SOLIDS == 0 && world.rotation && (tie_of(party.x).w & tie_locked) == 0U && (FILMS == 0 || !is_liquid(film_of(party.x)));
    float inverse_inertia = spins ? (SPHERES == 1 ? 2.5 : 2.0) * m.own.inverse_mass / (m.radius * m.radius) : 0.0;
    m.own.inverse_inertia = mat3(vec3(inverse_inertia * float(SPHERES), 0, 0), vec3(0, inverse_inertia * float(SPHERES), 0), vec3(0, 0, inverse_inertia));
    if (!spins) m.own.motion.angular = vec3(0);
    m.own_lever = -m.normal * m.radius;
    m.lever = place + m.own_lever;

    m.body = READ_RIGID(texelFetch, rigid_motions, touch.body);
    if (BOUNCE == 1 && m.body.inverse_mass > 0.0) m.body.motion = LOAD_TWIST(rigid_free_motions_rw, touch.body);
    whole_inverse_mass += inverse_mass_at(m.body, m.lever, m.normal);
    m.body = split(m.body, counts_only ? 1.0 : parts_of(touch.body, BOUNCE == 1));
    float gap = dot(m.lever - turn_of(touch.body) * touch.point, m.normal) - touch.radius;
    float slop = 0.02 * m.radius;
    float parting = dot(m.own.motion.linear - velocity_of_point(m.body.motion, m.lever), m.normal) - outflow(touch.body, gap, slop);
    float inverse_mass = m.own.inverse_mass + inverse_mass_at(m.body, m.lever, m.normal);
    RigidTraits traits = traits_of(touch.body);
    m.bond = bond_between(film_of(thing_of(toucher)), traits.film, gap, parting, m.radius, firmness_of(traits.inverse_mass, traits.outer_radius));
    if (is_viscous(m.bond)) m.material.yzw = vec3(0);
    m.point = Point(gap, parting, inverse_mass, whole_inverse_mass / max(inverse_mass, 1e-30), slop, m.material.w, m.bond.least_load);
    return m;
}

float trace_of(mat3 matrix) {
    return matrix[0][0] + matrix[1][1] + matrix[2][2];
}

// The impulse that stops the slip, or less: the body counts as being as easy to move as it is in any direction.
vec3 stopping(Meeting m) {
    vec3 slip = velocity_of_point(m.own.motion, m.own_lever) - velocity_of_point(m.body.motion, m.lever);
    float of_body = SPHERES == 1 ? m.body.inverse_mass + trace_of(m.body.inverse_inertia) * dot(m.lever, m.lever)
                                 : inverse_mass_at(m.body, m.lever, vec3(-m.normal.y, m.normal.x, 0));
    return -across(slip, m.normal) / (m.own.inverse_mass + m.own.inverse_inertia[2][2] * m.radius * m.radius + of_body);
}

// The toucher's, about its own centre.
Twist wrench_of(TouchLoad load, float radius) {
    return Twist(load.normal * (load.load + load.prop) + load.friction, cross(load.friction, load.normal) * radius + load.rolling);
}

void give_toucher(Touch touch, Meeting m, Twist wrench) {
#if SOLIDS
    for (int i = 0; i < 3; ++i) {
        vec3 change = wrench.linear * (weights_of(touch)[i] * inverse_mass_of(party[i]));
        if (change != vec3(0)) add_to_sum(party[i], jacobi_velocity, change);
    }
#else
    Twist change = Twist(wrench.linear * m.own.inverse_mass, m.own.inverse_inertia * wrench.angular);
    Twist motion = sum(LOAD_TWIST(motions_rw, party.x), change, 1.0);
    STORE_TWIST(motions_rw, party.x, motion, m.own.inverse_mass)
    motion = sum(m.own.motion, change, 1.0);
    if (BOUNCE == 1) STORE_TWIST(free_motions_rw, party.x, motion, 0)
#endif
}

void give_body(Touch touch, Meeting m, TouchLoad load) {
    Twist wrench = wrench_at(m.lever, -load.normal * load.load - load.friction);
    wrench.angular -= load.rolling;
    add_wrench(touch.body, texelFetch(rigid_motions, int(touch.body) * twist_texels).w, wrench);
}

#if BOUNCE
void act(uint toucher, int index, Touch touch, Meeting m) {
    if (!bounces(m.point)) return;
    if (counts_only) {
        count_bounce(touch.body, m.body.inverse_mass);
        return;
    }
    float by_gravity = substep * dot(world.gravity, m.normal) * (sign(m.body.inverse_mass) - sign(m.own.inverse_mass));
    float size = (speed_after_bounce(m.point, by_gravity) - m.point.parting) / m.point.inverse_mass;
    TouchLoad load = TouchLoad(touch.body, m.normal, size, gripped(stopping(m), m.material, size), vec3(0), 0.0, 0.0);
    ADD_RECORD(touch_records_rw, int(toucher) * most_touches + index, load.load, load.friction)
    give_toucher(touch, m, wrench_of(load, m.radius));
    give_body(touch, m, load);
}
#else
// A light body that many grains share takes their loads on slowly, since it seems to give way to each. If a joint or
// a wall holds it, they would sink through it meanwhile. So past some depth a prop holds them, until the load has grown.
float next_prop(Meeting m, float parting) {
    float room = m.point.gap + 10.0 * m.point.slop;
    float least = room > 0.0 ? -room / substep : pass == pass_push ? -contact_softness.bias_rate * max(room, -10.0 * m.point.slop) : 0.0;
    return m.point.share < 0.25 && m.own.inverse_mass > 0.0 ? max(least - parting, 0.0) / m.own.inverse_mass : 0.0;
}

// Liquid surrounds a loose body, and props would turn its trembling into waves. So these only stop a particle that
// has sunk far in, and never speed one up.
float next_brake(Meeting m, float speed) {
    return m.point.share < 0.25 && m.point.gap < -15.0 * m.point.slop ? max(-speed, 0.0) / m.own.inverse_mass : 0.0;
}

void act(uint toucher, int index, Touch touch, Meeting m) {
    TouchLoad so_far = load_of_touch(toucher, index);
    TouchLoad load = TouchLoad(touch.body, m.normal, so_far.load, across(so_far.friction, m.normal), so_far.rolling, m.point.gap, so_far.prop);
    if (pass != pass_warm_start) {
        m.point.parting -= so_far.prop * m.own.inverse_mass;
        load.load = next_load(m.point, so_far.load);
        float gained = (load.load - so_far.load) * m.own.inverse_mass;
        load.prop = is_viscous(m.bond) && traits_of(touch.body).joined.z == 0.0
                        ? next_brake(m, dot(m.own.motion.linear, m.normal) - so_far.prop * m.own.inverse_mass + gained)
                        : next_prop(m, m.point.parting + gained);
        float pressing = load.load - m.bond.least_load;
        load.friction += stopping(m);
        load.friction = is_viscous(m.bond) ? dragged(load.friction, m.bond, m.point.inverse_mass, m.normal * (m.material.x * load.load)) : gripped(load.friction, m.material, pressing);
        vec3 spin = m.own.motion.angular + m.own.inverse_inertia * cross(m.own_lever, load.friction - so_far.friction) - m.body.motion.angular;
        float turning = m.own.inverse_inertia[2][2] + trace_of(m.body.inverse_inertia);
        load.rolling = at_most(so_far.rolling - spin / max(turning, 1e-15), m.own.inverse_inertia[2][2] > 0.0 ? m.material.z * pressing * m.radius : 0.0);
    }
    store_touch_load(toucher, index, load);
    give_toucher(touch, m, sum(wrench_of(load, m.radius), wrench_of(so_far, m.radius), pass == pass_warm_start ? 0.0 : -1.0));
    give_body(touch, m, load);
}
#endif

void main() {
    if (invocation_index() >= size_of_launch(SOLIDS == 1 ? launch_solid_touchers : launch_ball_touchers)) return;
    uint toucher = texelFetch(touchers, int(invocation_index() + uint(SOLIDS) * ball_total)).x;
    party = party_of_toucher(toucher);
    for (int index = 0; index < touch_count_of(toucher); ++index) {
        Touch touch = touch_at(toucher, index);
        Meeting m = meeting_at(toucher, touch);
        if (m.point.inverse_mass > 0.0) act(toucher, index, touch, m);
    }
}
