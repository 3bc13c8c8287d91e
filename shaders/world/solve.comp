// One pass over the contacts of one colour, which share no ball; or over the leftovers, which may.
#pragma variant LEFTOVERS  // each contact gets only a share of a ball's mass (Tonge's mass splitting)
#pragma variant BOUNCE     // impacts, which change the free motion too and leave no impulse to start from
layout(local_size_x = 64) in;

#include "shared/invocation.glsl"
#include "shared/noise.glsl"
#include "world/colliders.glsl"
#include "world/contact.glsl"
#include "world/nudges.glsl"

uniform usamplerBuffer keys;
uniform usamplerBuffer counters;
uniform usamplerBuffer leftovers;
layout(rgba32f) uniform imageBuffer motions_rw;
layout(rgba32f) uniform imageBuffer free_motions_rw;
layout(rgba32f) uniform imageBuffer impulses_rw;
uniform uint colour;
uniform uint pass;

Body body_of(uint ball, float radius, bool exists) {
    float inverse_mass = exists ? imageLoad(motions_rw, int(ball) * twist_texels).w : 0.0;
#if BOUNCE
    Twist motion = LOAD_TWIST(free_motions_rw, ball);
#else
    Twist motion = LOAD_TWIST(motions_rw, ball);
#endif
    float inertia_factor = SPHERES == 1 ? 2.5 : 2.0;
    return Body(sum(Twist(vec3(0), vec3(0)), motion, exists ? 1.0 : 0.0), radius, inverse_mass,
                world.rotation ? inertia_factor * inverse_mass / (radius * radius) : 0.0);
}

// A ball meets a collider as it would an immovable ball of its own size.
Contact contact_of(uvec2 ids) {
    bool two_balls = ids.y < ball_total;
    uint second = two_balls ? ids.y : ids.x;
    vec4 a = texelFetch(positions, int(ids.x));
    vec4 b = texelFetch(positions, int(second));
    vec3 move = texelFetch(moves, int(ids.x)).xyz;
    Contact c = Contact(body_of(ids.x, a.w, true), body_of(second, b.w, two_balls), vec3(0), 0.0,
                        material_between(ids));

    vec3 apart = spatial((a.xyz - b.xyz) + (move - texelFetch(moves, int(second)).xyz));
#if BOUNCE
    // Two balls bounce along the line of their centres as they will be when they touch.
    vec3 velocity = c.a.motion.linear - c.b.motion.linear;
    float approach = -dot(apart, velocity);
    float clearance = dot(apart, apart) - (a.w + b.w) * (a.w + b.w);
    float root = approach * approach - dot(velocity, velocity) * clearance;
    float wait = clearance > 0.0 && approach > 0.0 && root > 0.0 ? clearance / (approach + sqrt(root)) : 0.0;
    bool misses = clearance > 0.0 && !(wait > 0.0 && wait < substep);
    apart += velocity * wait;
#endif
    Surface surface = round_surface(apart, b.w, vec3(0));
    if (surface.normal == vec3(0)) surface.normal = normalize(spatial(white_noise3(ids.x, ids.y)));
    if (!two_balls) {
        // Relative to the ball, so that its small travel is not lost against large coordinates.
        Collider collider = collider_at(ids.y - ball_total);
        collider.a.xyz -= a.xyz;
        if (collider.shape.x == shape_capsule) collider.b.xyz -= a.xyz;
        surface = surface_of(collider, spatial(move));
    }
    c.normal = spatial(surface.normal);
    c.gap = surface.distance - a.w;
#if BOUNCE
    if (two_balls) c.gap = misses ? 1e30 : min(c.gap, 0.0);
#endif
    return c;
}

void change_motion(uint ball, Body body, Twist change) {
    if (body.inverse_mass == 0.0 || (change.linear == vec3(0) && change.angular == vec3(0))) return;
#if LEFTOVERS
    ivec3 linear = ivec3(round(clamp(change.linear / nudge_unit, -2e9, 2e9)));
    ivec3 angular = ivec3(round(clamp(change.angular * body.radius / nudge_unit, -2e9, 2e9)));
    for (int axis = 0; axis < 3; ++axis) {
        if (SPHERES == 1 || axis < 2) imageAtomicAdd(nudges_rw, int(ball) * 6 + axis, linear[axis]);
        if (SPHERES == 1 || axis == 2) imageAtomicAdd(nudges_rw, int(ball) * 6 + 3 + axis, angular[axis]);
    }
#else
    Twist motion = sum(body.motion, change, 1.0);
#if BOUNCE
    STORE_TWIST(free_motions_rw, ball, motion, 0)
    motion = sum(LOAD_TWIST(motions_rw, ball), change, 1.0);
#endif
    STORE_TWIST(motions_rw, ball, motion, body.inverse_mass)
#endif
}

Body split(Body body, uint ball) {
    float parts = LEFTOVERS == 1 ? float(texelFetch(leftovers, int(min(ball, ball_total - 1U))).x) : 1.0;
    return Body(body.motion, body.radius, body.inverse_mass * parts, body.inverse_inertia * parts);
}

void main() {
    uint index = invocation_index();
    if (index >= texelFetch(counters, counter_colour_sizes + int(colour)).x) return;
    uint slot = texelFetch(counters, counter_colour_starts + int(colour)).x + index;
    uvec2 ids = texelFetch(keys, int(slot)).xy;
    Contact whole = contact_of(ids);
    Contact c = whole;
    c.a = split(c.a, ids.x);
    c.b = split(c.b, ids.y);

#if BOUNCE
    Twist change = bounce(c);
#else
    Twist so_far = LOAD_TWIST(impulses_rw, slot);
    Twist total = pass == pass_warm_start ? so_far : constrain(c, so_far, pass == pass_push);
    // An impact that will bounce in the next substep must not be absorbed now, unless the coming move
    // would take the ball's centre into a collider, which it might then pass through.
    bool too_fast = ids.y >= ball_total && pass == pass_push &&
                    -dot(c.a.motion.linear, c.normal) * substep > c.gap + c.a.radius;
    if (!too_fast && so_far.linear == vec3(0) && is_impact(c)) total = so_far;
    Twist change = sum(total, so_far, pass == pass_warm_start ? 0.0 : -1.0);
    STORE_TWIST(impulses_rw, slot, total, 0)
#endif
    change_motion(ids.x, whole.a, response(whole.a, 1.0, c.normal, change));
    change_motion(ids.y, whole.b, response(whole.b, -1.0, c.normal, change));
}
