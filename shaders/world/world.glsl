// What every shader of the world shares. One source serves discs and spheres: in 2D, z is zero and the
// compiler drops it. Buffers are read as buffer textures, which on llvmpipe is several times faster than
// a storage block, and leaves the 8 images for writing. `name_rw` is the image of the buffer `name`.
// src/sim/world/buffer_table.hpp says what each buffer holds.
#pragma variant SPHERES

#include "parameters"
#include "shared/world_layouts.glsl"
#pragma reads step
#define UNIFORM_BLOCK layout(std140) uniform
#include "shared/step_layout.glsl"

uniform samplerBuffer positions;
uniform samplerBuffer moves;
uniform samplerBuffer materials;
uniform usamplerBuffer statuses;
uniform usamplerBuffer launches;
uniform usamplerBuffer report;

// The texels of a ball's motion.
const int twist_texels = SPHERES == 1 ? 2 : 1;

const uint no_ball = ~0U;

vec3 spatial(vec3 v) {
    return SPHERES == 1 ? v : vec3(v.xy, 0);
}

vec3 at_most(vec3 v, float size) {
    return v * min(1.0, size / max(length(v), 1e-18));
}

// How far along `span`, from 0 to 1, it comes nearest to a point. Both are measured from its start.
float nearest_share(vec3 point, vec3 span) {
    return clamp(dot(point, span) / max(dot(span, span), 1e-30), 0.0, 1.0);
}

// By its bits, since a compiler may assume that no number is NaN.
bool is_past(float size, float limit) {
    return (floatBitsToUint(size) & 0x7FFFFFFFU) > floatBitsToUint(limit);
}

uint status_of(uint ball) {
    return texelFetch(statuses, int(ball)).x;
}

bool is_present(uint status) {
    return (status & status_present) != 0U;
}

bool is_asleep(uint status) {
    return (status & (status_asleep | status_waking)) == status_asleep;
}

// Nothing may change while a search waits for the host. Launches that plan.comp plans are empty then, and others ask.
bool is_stalled() {
    return texelFetch(report, report_stalled_slice).x != 0U;
}

// How many invocations a dispatch that plan.comp planned really needs.
uint size_of_launch(int launch) {
    return texelFetch(launches, launch).w;
}

// A linear and an angular part: a velocity and a spin, or an impulse and an impulse against rolling.
struct Twist {
    vec3 linear;
    vec3 angular;
};

// In 2D the one angular component takes the place of z.
Twist unpack_twist(vec4 first, vec4 last) {
    return Twist(spatial(first.xyz), SPHERES == 1 ? last.xyz : vec3(0, 0, first.z));
}

#define FETCH_TWIST(from, index) \
    unpack_twist(texelFetch(from, int(index) * twist_texels), texelFetch(from, int(index + 1U) * twist_texels - 1))
#define LOAD_TWIST(from, index) \
    unpack_twist(imageLoad(from, int(index) * twist_texels), imageLoad(from, int(index + 1U) * twist_texels - 1))
#if SPHERES
#define STORE_TWIST(to, index, twist, w) \
    { imageStore(to, int(index) * 2, vec4(twist.linear, w)); imageStore(to, int(index) * 2 + 1, vec4(twist.angular, 0)); }
#else
#define STORE_TWIST(to, index, twist, w) { imageStore(to, int(index), vec4(twist.linear.xy, twist.angular.z, w)); }
#endif

const Twist no_twist = Twist(vec3(0), vec3(0));

Twist sum(Twist a, Twist b, float share_of_b) {
    return Twist(a.linear + b.linear * share_of_b, a.angular + b.angular * share_of_b);
}

vec4 material_of(uint thing) {
    return thing < first_material ? vec4(-1) : texelFetch(materials, int(thing - first_material));
}

// Dynamic friction, static friction, rolling resistance and restitution between two things: the mean of
// their own values, or the one that is given, or the world's.
vec4 mixed_materials(vec4 a, vec4 b) {
    vec4 given = step(0.0, a) + step(0.0, b);
    vec4 usual = vec4(world.friction, world.static_friction, world.rolling_resistance, world.restitution);
    return mix((max(a, 0.0) + max(b, 0.0)) / max(given, 1.0), usual, equal(given, vec4(0)));
}

vec4 material_between(uvec2 things) {
#ifdef PLAIN
    return vec4(world.friction, world.static_friction, world.rolling_resistance, 0);
#endif
    return mixed_materials(material_of(things.x), material_of(things.y));
}
