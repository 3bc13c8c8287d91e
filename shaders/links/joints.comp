// Finds the rotation of each bone from the solved places, for one skeleton from its root to its tips.
layout(local_size_x = 64) in;

#include "links/link.glsl"
#include "links/rigs.glsl"
#include "shared/invocation.glsl"

uniform usamplerBuffer skeletons;  // the first bone, and the one past the last
uniform usamplerBuffer bones;      // its link, and 1 + its parent or 0; parents come first
uniform samplerBuffer bone_rests;  // from its joint to its tip, at tick 0
layout(rgba32f) uniform imageBuffer bone_turns_rw;  // quaternions: in its parent's frame, then in the world's
uniform uint skeleton_total;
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

void main() {
    if (invocation_index() >= skeleton_total) return;
    ivec2 range = ivec2(texelFetch(skeletons, int(invocation_index())).xy);
    for (int bone = range.x; bone < range.y; ++bone) {
        ivec2 entry = ivec2(texelFetch(bones, bone).xy);
        uvec2 ends = texelFetch(link_ends, entry.x).xy;
        vec4 parent = entry.y > 0 ? imageLoad(bone_turns_rw, 2 * entry.y - 1) : pose_of(rig_of(ends.x), at_end).turn;
        vec3 solved = rotated(inverse_of(parent), span_between(ends));
        vec4 turn = shortest_arc(direction_of(texelFetch(bone_rests, bone).xyz), direction_of(solved));
        imageStore(bone_turns_rw, 2 * bone, turn);
        imageStore(bone_turns_rw, 2 * bone + 1, normalize(product(parent, turn)));
    }
}
