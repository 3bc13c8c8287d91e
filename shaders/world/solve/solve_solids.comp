// One pass of the constraint solver over the contacts of solids. Up to four balls share each, and a point of a cloth
// may have dozens, so they go by Jacobi's method. A first pass sums the weights of those that will act at each ball.
#pragma reads positions moves materials colliders launches keys manifolds ties neighbours link_ends link_laws link_loads
#pragma reads solids free_motions films
#pragma writes motions impulses torques rollings records jacobi_sums
#pragma variant BOUNCE
#define COLLIDERS 0
#define OVERFLOW_GROUP 1
#define ROLLING 1

#include "world/solve/group.glsl"
#include "world/manifold.glsl"
#include "world/solve/impact.glsl"
#include "world/solve/passes.glsl"
#include "world/links/spring_force.glsl"
#include "shared/noise.glsl"

uniform samplerBuffer manifolds;
uniform samplerBuffer free_motions;

const float weight_units = 65536.0;

uvec4 party;
Body bodies[4];
Manifold manifold;

// Each side acts as one ball at the touch. Only a first thing that is a ball can spin.
Contact contact_of(uvec2 ids) {
    Body a = Body(no_twist, radius_of(ids.x), 0.0, 0.0);
    Body b = Body(Twist(manifold.velocity, vec3(0)), radius_of(is_solid(ids.y) ? ids.y : ids.x), 0.0, 0.0);
    float least = 0.0;
    for (int i = 0; i < 4; ++i) {
        bodies[i] = body_of(party[i]);
        if (i > 0 || is_solid(ids.x)) bodies[i].inverse_inertia = 0.0;
        Twist motion = BOUNCE == 1 ? FETCH_TWIST(free_motions, party[i]) : bodies[i].motion;
        float weight = abs(manifold.weights[i]);
        int summed = BOUNCE == 1 || counts_only ? 0 : imageLoad(jacobi_sums_rw, jacobi_word(party[i], jacobi_count)).x;
        float parts = max(float(summed) / weight_units, weight);
        float first = float(manifold.weights[i] > 0.0);
        a.motion.linear += motion.linear * weight * first;
        b.motion.linear += motion.linear * weight * (1.0 - first);
        a.inverse_mass += bodies[i].inverse_mass * weight * parts * first;
        b.inverse_mass += bodies[i].inverse_mass * weight * parts * (1.0 - first);
        a.inverse_inertia += bodies[i].inverse_inertia * parts;
        if (i == 0 && !is_solid(ids.x)) a.motion.angular = motion.angular;
        least += 1e-3 * bodies[i].inverse_mass;
    }
    // A touch at a pinned end can do nothing, and must not divide by zero.
    float lacking = max(least - a.inverse_mass - b.inverse_mass, 0.0);
    a.inverse_mass += is_solid(ids.y) ? 0.0 : lacking;
    b.inverse_mass += is_solid(ids.y) ? lacking : 0.0;
    Contact c = Contact(a, b, manifold.normal, manifold.gap, material_between(ids), 0.0, no_bond);
    if (FILMS == 1) add_bond(c, bond_between(film_of(ids.x), film_of(ids.y), c.gap, 0.0, least_radius(c), 0.0));
    return c;
}

bool will_touch(uvec2 ids, bool looks, inout Contact c) {
    float wait;
    return manifold.meeting != meeting_none && (!looks || manifold.meeting == meeting_flat || look_ahead(ids, c, wait));
}

void give(Impulse impulse) {
    for (int i = 0; i < 4; ++i) change_motion(party[i], bodies[i], response(bodies[i], manifold.weights[i], impulse));
}

#if BOUNCE
void act(uint slot, uvec2 key, uvec2 ids, Contact c) {
    if (!will_touch(ids, c.gap > 0.0, c) || !bounces(c)) return;
    float by_springs = 0.0;
    bool wins = true;
    for (int i = 0; i < 4; ++i) {
        by_springs -= manifold.weights[i] * dot(spring_force(party[i]), c.normal) * bodies[i].inverse_mass * substep;
        if (manifold.weights[i] != 0.0) wins = has_turn(int(substream(key.y, key.x) >> 1 | 1U), party[i], bodies[i]) && wins;
    }
    if (!wins) return;
    Impulse impulse = bounce(c, by_springs);
    record(slot, c.normal, impulse.linear);
    give(impulse);
}
#else
void act(uint slot, uvec2 key, uvec2 ids, Contact c) {
    Impulse so_far = load_impulse(slot);
    bool touches = will_touch(ids, has_to_look(c, so_far), c);
    Impulse change = take_pass(slot, c, !is_solid(ids.y), touches, mat2x3(c.a.motion.linear, c.b.motion.linear), so_far);
    if (!counts_only) {
        give(change);
    } else if (change.linear != vec3(0) || so_far.linear != vec3(0)) {
        ivec4 units = ivec4(abs(manifold.weights) * weight_units);
        for (int i = 0; i < 4; ++i) imageAtomicAdd(jacobi_sums_rw, jacobi_word(party[i], jacobi_count), units[i]);
    }
}
#endif

void solve(uint slot, uvec2 key) {
    uvec2 ids = collider_last(key);
    party = party_of(ids);
    manifold = READ_MANIFOLD(texelFetch, manifolds, slot);
    act(slot, key, ids, contact_of(ids));
}
