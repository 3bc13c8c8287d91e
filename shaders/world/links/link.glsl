// A link as both solvers see it.
#include "world/world.glsl"

uniform usamplerBuffer link_ends;  // two balls; an actuator's phase at tick 0 and its step a tick, in 2^-32 turns
uniform samplerBuffer link_laws;   // two texels each, in the order of the struct below

struct Link {
    uvec2 ends;
    float rest;       // length
    float stiffness;  // negative for a rod
    float damping;
    float strength;
    float rest_rate;  // m/s
    float quickest;   // a bound on the squared angular frequency of all the springs at its two balls
    float radius;
    bool is_bone;
    bool is_actuator;
};

// As it is `seconds` into the tick. The phase is an integer, so a walker keeps its gait for ever.
Link link_at(uint index, float seconds) {
    uvec4 ends = texelFetch(link_ends, int(index));
    vec4 law = texelFetch(link_laws, 2 * int(index));
    vec4 more = texelFetch(link_laws, 2 * int(index) + 1);
    const float radians_per_unit = 6.2831853 / 4294967296.0;
    float frequency = float(ends.w) * radians_per_unit / tick_seconds;
    float phase = float(int(ends.z + ends.w * tick)) * radians_per_unit + frequency * seconds;
    float swing = law.x * more.x;
    return Link(ends.xy, law.x + swing * sin(phase), law.y, law.z, law.w, swing * frequency * cos(phase), more.y, more.z,
                more.w != 0.0, swing != 0.0);
}

// The seconds by which a spring that is too quick for the substep looks ahead; 0 for any other.
float look_ahead_of(Link link) {
    return clamp(link.quickest * substep * substep - 2.0, 0.0, 5.0) * substep;
}

// From the first ball to the second, between two ticks.
vec3 span_between(uvec2 ends) {
    return spatial(texelFetch(positions, int(ends.y)).xyz - texelFetch(positions, int(ends.x)).xyz);
}

// A link of no length is measured against its balls.
float strain_of(Link link) {
    float radii = texelFetch(positions, int(link.ends.x)).w + texelFetch(positions, int(link.ends.y)).w;
    return (length(span_between(link.ends)) - link.rest) / (link.rest > 0.0 ? link.rest : radii);
}

// Two ends in one place have no direction between them, so they part along x.
vec3 direction_of(vec3 span) {
    return dot(span, span) > 1e-36 ? normalize(span) : vec3(1, 0, 0);
}

// The part of a vector on which the link acts. One of no length holds its ends together in every direction.
vec3 along(Link link, vec3 direction, vec3 v) {
    return link.rest > 0.0 ? direction * dot(v, direction) : v;
}

// What to keep in w of its load, given the force on its first ball.
float tension_or_gone(Link link, vec3 direction, vec3 force) {
    return length(force) > link.strength ? link_gone : dot(force, direction);
}
