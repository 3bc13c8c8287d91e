// Finds the rotation of each bone from the solved places, one depth of the skeletons after another.
#pragma reads colour_ends positions ties rigs link_ends bones bone_order bone_rests
#pragma writes bone_turns
#include "world/links/batch.glsl"
#include "world/links/link.glsl"
#include "world/links/rigs.glsl"

uniform usamplerBuffer bone_order;
uniform usamplerBuffer bones;
uniform samplerBuffer bone_rests;
layout(rgba32f) uniform BATCH_COHERENT imageBuffer bone_turns_rw;
uniform bool at_end;

vec4 product(vec4 a, vec4 b) {
    return vec4(a.w * b.xyz + b.w * a.xyz + cross(a.xyz, b.xyz), a.w * b.w - dot(a.xyz, b.xyz));
}

// The shortest arc between two unit vectors, by way of the one half way between them, which stays exact
// close to a half turn. At the very half turn any axis across `from` will do, and this takes the one nearest z.
vec4 shortest_arc(vec3 from, vec3 to) {
    vec3 between = from + to;
    vec3 aside = cross(from, between);
    if (dot(between, between) > 1.0 || dot(aside, aside) > 1e-12) return normalize(vec4(aside, 0.5 * dot(between, between)));
    vec3 axis = abs(from.z) < 0.9 ? vec3(0, 0, 1) : vec3(1, 0, 0);
    return vec4(normalize(axis - from * dot(axis, from)), 0);
}

void solve(uint index) {
    int bone = int(texelFetch(bone_order, int(index)).x);
    ivec2 entry = ivec2(texelFetch(bones, bone).xy);
    uvec2 ends = texelFetch(link_ends, entry.x).xy;
    vec4 parent = entry.y > 0 ? imageLoad(bone_turns_rw, 2 * entry.y - 1) : pose_of(rig_of(ends.x), at_end).turn;
    vec3 solved = rotated(inverse_of(parent), span_between(ends));
    vec4 turn = shortest_arc(direction_of(texelFetch(bone_rests, bone).xyz), direction_of(solved));
    imageStore(bone_turns_rw, 2 * bone, turn);
    imageStore(bone_turns_rw, 2 * bone + 1, normalize(product(parent, turn)));
}
