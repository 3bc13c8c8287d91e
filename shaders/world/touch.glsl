// Where two things are against each other. The including kernel first defines MEETS_BALLS and
// MEETS_COLLIDERS as 1 or 0, to say which kinds of pair it takes.
#include "shared/noise.glsl"
#include "world/colliders.glsl"
#include "world/contact.glsl"

uniform usamplerBuffer keys;
uniform float elapsed;  // seconds since the tick's start, which is how far on the balls' moves are

#ifdef WRITES_MOVES  // a texture need not show what its own kernel wrote
layout(rgba32f) uniform imageBuffer moves_rw;
#define move_of(ball) imageLoad(moves_rw, int(ball))
#else
#define move_of(ball) texelFetch(moves, int(ball))
#endif

bool is_ball(uint thing) {
    return MEETS_COLLIDERS == 0 || (MEETS_BALLS == 1 && thing < ball_total);
}

// A ball to read in place of a collider, so that no index is out of range.
uint second_ball(uvec2 ids) {
    return is_ball(ids.y) ? ids.y : ids.x;
}

Body make_body(uint ball, Twist motion, float inverse_mass) {
    float radius = texelFetch(positions, int(ball)).w;
    float inertia_factor = SPHERES == 1 ? 2.5 : 2.0;
    return Body(motion, radius, inverse_mass, world.rotation ? inertia_factor * inverse_mass / (radius * radius) : 0.0);
}

// The contact as it will be in `seconds`, if nothing changes its motions.
// A ball meets a collider as it would an immovable ball of its own size.
Contact contact_in(float seconds, uvec2 ids, Body a, Body b) {
    Contact c = Contact(a, b, vec3(0), 0.0, material_between(ids));
    vec3 start = texelFetch(positions, int(ids.x)).xyz;
    vec3 move = move_of(ids.x).xyz + a.motion.linear * seconds;
    Surface surface = make_surface(vec3(0), 0.0);
    if (is_ball(ids.y)) {
        int other = int(second_ball(ids));
        vec3 other_move = move_of(other).xyz + b.motion.linear * seconds;
        surface = round_surface(spatial((start - texelFetch(positions, other).xyz) + (move - other_move)), b.radius, vec3(0));
        if (surface.normal == vec3(0)) surface.normal = normalize(spatial(white_noise3(ids.x, ids.y)));
    } else {
        Collider collider = advanced(collider_at(ids.y - ball_total), elapsed + seconds);
        vec3 from_pivot = spatial((start - collider.pivot.xyz) + move);
        surface = surface_from_pivot(collider, from_pivot);
        vec3 velocity = velocity_at(collider, from_pivot - surface.normal * (2.0 * a.radius));
        c.b = Body(Twist(velocity, world.rotation ? collider.spin.xyz : vec3(0)), a.radius, 0.0, 0.0);
    }
    c.normal = spatial(surface.normal);
    c.gap = surface.distance - a.radius;
    return c;
}
