// Where two parts of two bodies touch, as found at the slice's start, and what they give each other there.
#include "world/rigid/body.glsl"

const int most_points = SPHERES == 1 ? 4 : 2;
const int rigid_manifold_texels = SPHERES == 1 ? solid_manifold_texels : flat_manifold_texels;
const int load_texels = SPHERES == 1 ? solid_load_texels : flat_load_texels;

struct RigidManifold {
    vec3 normal;               // towards a
    vec3 offset;               // from a's centre to b's
    vec4 points[most_points];  // from a's centre; w is the gap
    vec4 material;             // its rolling resistance is multiplied by the radius that rolls
    float slop;
};

// What a has got in this substep. Friction acts at the centre of the pressure.
struct Loads {
    vec4 normal;  // at each point
    vec3 friction;
    vec3 torque;  // against twisting and rolling
};

const Loads no_loads = Loads(vec4(0), vec3(0), vec3(0));

// A key is two bodies and their parts, with a colour above the first body.
uvec4 without_colour(uvec4 key) {
    return uvec4(key.x & key_thing_mask, key.yzw);
}

uint colour_of(uvec4 key) {
    return key.x >> key_colour_shift;
}

uvec4 with_colour(uvec4 key, uint colour) {
    return without_colour(key) | uvec4(colour << key_colour_shift, 0, 0, 0);
}

// Of a's surface against b's, at a place that is measured from a's centre.
vec3 relative(RigidManifold m, Twist a, Twist b, vec3 place) {
    return velocity_of_point(a, place) - velocity_of_point(b, place - m.offset);
}

vec3 tangent_of(vec3 normal) {
    return vec3(-normal.y, normal.x, 0);
}

RigidManifold unpack_manifold(vec4 texels[rigid_manifold_texels]) {
#if SPHERES
    return RigidManifold(texels[0].xyz, texels[1].xyz, vec4[](texels[3], texels[4], texels[5], texels[6]), texels[2], texels[0].w);
#else
    return RigidManifold(vec3(texels[0].xy, 0), vec3(texels[0].zw, 0),
                         vec4[](vec4(texels[1].xy, 0, texels[3].x), vec4(texels[1].zw, 0, texels[3].y)), texels[2], texels[3].z);
#endif
}

vec4[rigid_manifold_texels] pack_manifold(RigidManifold m) {
#if SPHERES
    return vec4[](vec4(m.normal, m.slop), vec4(m.offset, 0), m.material, m.points[0], m.points[1], m.points[2], m.points[3]);
#else
    return vec4[](vec4(m.normal.xy, m.offset.xy), vec4(m.points[0].xy, m.points[1].xy), m.material, vec4(m.points[0].w, m.points[1].w, m.slop, 0));
#endif
}

uniform usamplerBuffer manifold_keys;
uniform samplerBuffer rigid_manifolds;

RigidManifold manifold_at(uint slot) {
    vec4 texels[rigid_manifold_texels];
    for (int i = 0; i < rigid_manifold_texels; ++i) texels[i] = texelFetch(rigid_manifolds, int(slot) * rigid_manifold_texels + i);
    return unpack_manifold(texels);
}

uniform samplerBuffer manifold_loads;

Loads unpack_loads(vec4 first, vec4 middle, vec4 last, vec3 normal) {
    if (SPHERES == 1) return Loads(first, middle.xyz, last.xyz);
    return Loads(vec4(first.xy, 0, 0), tangent_of(normal) * first.z, vec3(0, 0, first.w));
}

#define READ_LOADS(read, from, slot, normal) \
    unpack_loads(read(from, int(slot) * load_texels), read(from, int(slot) * load_texels + SPHERES), \
                 read(from, int(slot + 1U) * load_texels - 1), normal)

vec4[load_texels] pack_loads(Loads loads, vec3 normal) {
#if SPHERES
    return vec4[](loads.normal, vec4(loads.friction, 0), vec4(loads.torque, 0));
#else
    return vec4[](vec4(loads.normal.xy, dot(loads.friction, tangent_of(normal)), loads.torque.z));
#endif
}
