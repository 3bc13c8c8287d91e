// What the kernels of rigid bodies share. In 2D, z is zero and a body turns about it.
#include "world/world.glsl"
#include "shared/rigid_layouts.glsl"
#define INLINE
#include "shared/collider_shape.glsl"

uniform samplerBuffer rigid_traits;
uniform samplerBuffer rigid_poses;
uniform samplerBuffer rigid_motions;
uniform samplerBuffer rigid_moves;
uniform samplerBuffer rigid_inertias;
uniform samplerBuffer rigid_drives;
uniform usamplerBuffer rigid_statuses;

const uint no_body = ~0U;

// The compiler drops what is not used of it.
RigidTraits traits_of(uint body) {
    int at = int(body) * rigid_trait_texels;
    vec4 sizes = texelFetch(rigid_traits, at);
    vec4 places = texelFetch(rigid_traits, at + 1);
    return RigidTraits(sizes.x, sizes.y, sizes.z, sizes.w, places.x, places.y, places.z, places.w, texelFetch(rigid_traits, at + 2),
                       texelFetch(rigid_traits, at + 3), texelFetch(rigid_traits, at + 4), texelFetch(rigid_traits, at + 5),
                       texelFetch(rigid_traits, at + 6));
}

// Asleep or not.
bool is_free(uint body) {
    return traits_of(body).inverse_mass > 0.0;
}

uint rigid_status_of(uint body) {
    return texelFetch(rigid_statuses, int(body)).x;
}

// Its place in the buffers of islands, which it shares with the balls.
uint node_of(uint body) {
    return ball_total + body;
}

vec3 axial(vec3 v) {
    return SPHERES == 1 ? v : vec3(0, 0, v.z);
}

vec3 across(vec3 v, vec3 normal) {
    return v - normal * dot(v, normal);
}

vec3 unit_or(vec3 v, vec3 fallback) {
    return dot(v, v) > 1e-30 ? normalize(v) : fallback;
}

vec4 product(vec4 p, vec4 q) {
    return vec4(p.w * q.xyz + q.w * p.xyz + cross(p.xyz, q.xyz), p.w * q.w - dot(p.xyz, q.xyz));
}

// The quaternion of a substep's turn. A series keeps more bits of a small angle than a GPU's sine does.
vec4 small_turn(vec3 turn) {
    float square = dot(turn, turn);
    return normalize(vec4(0.5 * turn * (1.0 + square / 12.0 * (1.0 + square / 10.0)), 1));
}

mat3 matrix_of(vec4 q) {
    q.xyz = axial(q.xyz);
    vec3 d = 2.0 * q.xyz;
    return mat3(1.0 - d.y * q.y - d.z * q.z, d.x * q.y + d.z * q.w, d.x * q.z - d.y * q.w,
                d.x * q.y - d.z * q.w, 1.0 - d.x * q.x - d.z * q.z, d.y * q.z + d.x * q.w,
                d.x * q.z + d.y * q.w, d.y * q.z - d.x * q.w, 1.0 - d.x * q.x - d.y * q.y);
}

// At the slice's start. Its move is kept apart.
vec3 centre_of(uint body) {
    return spatial(texelFetch(rigid_poses, 2 * int(body)).xyz);
}

// As it is now.
vec4 quaternion_of(uint body) {
    return texelFetch(rigid_poses, 2 * int(body) + 1);
}

mat3 turn_of(uint body) {
    return matrix_of(quaternion_of(body));
}

Twist motion_of(uint body) {
    return FETCH_TWIST(rigid_motions, body);
}

vec3 velocity_of_point(Twist motion, vec3 lever) {
    return motion.linear + cross(motion.angular, lever);
}

// At the tick's start. Its `a` is the way from the pivot to the body's centre, unless the body has no parts.
Collider drive_of(uint body) {
    int at = 6 * int(traits_of(body).drive);
    return Collider(texelFetch(rigid_drives, at), texelFetch(rigid_drives, at + 1), texelFetch(rigid_drives, at + 2),
                    texelFetch(rigid_drives, at + 3), texelFetch(rigid_drives, at + 4), texelFetch(rigid_drives, at + 5));
}

// A body as an impulse meets it. One that sleeps is as immovable as a fixed one.
struct Rigid {
    Twist motion;
    float inverse_mass;
    mat3 inverse_inertia;  // in the world's axes
};

mat3 inverse_inertia_of(uint body) {
    vec3 diagonal = axial(texelFetch(rigid_inertias, int(body) * twist_texels).xyz);
    vec3 off = SPHERES == 1 ? texelFetch(rigid_inertias, int(body + 1U) * twist_texels - 1).xyz : vec3(0);
    return mat3(diagonal.x, off.x, off.y, off.x, diagonal.y, off.z, off.y, off.z, diagonal.z);
}

#define READ_RIGID(read, from, body) \
    Rigid(unpack_twist(read(from, int(body) * twist_texels), read(from, int(body + 1U) * twist_texels - 1)), \
          read(from, int(body) * twist_texels).w, inverse_inertia_of(body))

// A wrench is an impulse, and its torque about the body's centre.
Twist wrench_at(vec3 lever, vec3 impulse) {
    return Twist(impulse, cross(lever, impulse));
}

void apply(inout Rigid body, Twist wrench, float side) {
    body.motion.linear += wrench.linear * (side * body.inverse_mass);
    body.motion.angular += body.inverse_inertia * (wrench.angular * side);
}

// The speed that a point gains along a direction, for each N s along it.
float inverse_mass_at(Rigid body, vec3 lever, vec3 direction) {
    vec3 arm = cross(lever, direction);
    return body.inverse_mass + dot(arm, body.inverse_inertia * arm);
}

// What a contact sees of a body that it shares with others (Tonge's mass splitting).
Rigid split(Rigid body, float parts) {
    return Rigid(body.motion, body.inverse_mass * parts, body.inverse_inertia * parts);
}
