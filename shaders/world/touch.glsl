// Where two things are against each other. The including kernel first defines MEETS_BALLS and
// MEETS_COLLIDERS as 1 or 0, to say which kinds of pair it takes. Solids are not among them.
#include "world/colliders.glsl"
#include "world/contact.glsl"
#include "world/key.glsl"
#include "world/ties.glsl"

uniform usamplerBuffer keys;
uniform float elapsed;  // seconds since the tick's start, which is how far on the balls are with their moves

#ifdef WRITES_MOVES  // a texture need not show what its own kernel wrote
layout(rgba32f) uniform imageBuffer moves_rw;
#define move_of(ball) imageLoad(moves_rw, int(ball))
#else
#define move_of(ball) texelFetch(moves, int(ball))
#endif

uvec2 ids_at(uint slot) {
    return ids_of(texelFetch(keys, int(slot)).xy);
}

bool is_collider(uint thing) {
    return MEETS_BALLS == 0 || (MEETS_COLLIDERS == 1 && thing >= ball_total);
}

bool is_ball(uint thing) {
    return !is_collider(thing);
}

// A ball to read in place of another thing, so that no index is out of range.
uint second_ball(uvec2 ids) {
    return is_ball(ids.y) ? ids.y : ids.x;
}

// For two balls in one place. It differs from pair to pair, and is cheap, since llvmpipe always works it out.
vec3 any_direction(uvec2 ids) {
    uint bits = (ids.x * 0x85EBCA6BU + ids.y) * 0x9E3779B9U;
    return normalize(spatial(vec3(ivec3(bits, bits << 10, bits << 20) >> 22) + 0.5));
}

Body make_body(uint ball, Twist motion, float inverse_mass) {
    float radius = texelFetch(positions, int(ball)).w;
    float inertia_factor = SPHERES == 1 ? 2.5 : 2.0;
    bool spins = world.rotation && (tie_of(ball).w & tie_locked) == 0U && (FILMS == 0 || !is_liquid(film_of(ball)));
    return Body(motion, radius, inverse_mass, spins ? inertia_factor * inverse_mass / (radius * radius) : 0.0);
}

// A ball falls away from a particle of liquid as no flat wall does. A small one is a bead of a rope, or of a row.
float firmness_of(Body ball) {
    float spacings = ball.radius / liquid_spacing;
    float flatness = pow(spacings / (spacings + 0.3), float(1 + SPHERES));
    return spacings > largest_porous ? flatness * firmness_of(ball.inverse_mass, ball.radius) : 0.0;
}

Bond bond_of(uvec2 ids, Contact c) {
    vec4 first = film_of(ids.x);
    float firmness = !is_ball(ids.y) || liquid_spacing == 0.0 ? 1.0 : is_liquid(first) ? firmness_of(c.b) : firmness_of(c.a);
    return bond_between(first, film_of(ids.y), c.gap, -closing_speed(c), least_radius(c), firmness);
}

// The contact as it will be in `seconds`, if nothing changes its motions.
// A ball meets a collider as it would an immovable ball of its own size.
Contact contact_in(float seconds, uvec2 ids, Body a, Body b) {
    Contact c = Contact(a, b, vec3(0), 0.0, material_between(ids), 0.0, no_bond);
    vec3 start = texelFetch(positions, int(ids.x)).xyz;
    vec3 move = move_of(ids.x).xyz + a.motion.linear * seconds;
    Surface surface = make_surface(vec3(0), 0.0);
    if (is_ball(ids.y)) {
        int other = int(second_ball(ids));
        vec3 other_move = move_of(other).xyz + b.motion.linear * seconds;
        surface = round_surface(spatial((start - texelFetch(positions, other).xyz) + (move - other_move)), b.radius, vec3(0));
        if (surface.normal == vec3(0)) surface.normal = any_direction(ids);
    } else {
        Collider collider = advanced(collider_at(ids.y - ball_total), elapsed + seconds);
        vec3 from_pivot = spatial((start - collider.pivot.xyz) + move);
        surface = surface_from_pivot(collider, from_pivot);
        // A ball that cannot spin is carried by its centre, or it would creep along a surface that turns.
        float lever = a.inverse_inertia > 0.0 ? 1.0 : 0.0;
        vec3 velocity = velocity_at(collider, from_pivot - surface.normal * (2.0 * a.radius * lever));
        c.b = Body(Twist(velocity, collider.spin.xyz * lever), a.radius, 0.0, 0.0);
    }
    c.normal = spatial(surface.normal);
    c.gap = surface.distance - a.radius;
    if (FILMS == 1) add_bond(c, bond_of(ids, c));
    return c;
}
