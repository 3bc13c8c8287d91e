// The triangles of cloth and meshes.
#include "world/ties.glsl"

uniform usamplerBuffer faces;  // its balls and the bits of its shade; then 1 + the link along each edge, or 0

// A ball's normal is the sum of its faces', in these integer units, so that their order does not matter.
const float normal_units = 65536.0;

// A face tears with any of its edges.
bool is_whole(int face) {
    uvec3 balls = texelFetch(faces, 2 * face).xyz;
    uvec3 edges = texelFetch(faces, 2 * face + 1).xyz;
    bool whole = true;
    for (int i = 0; i < 3; ++i) whole = whole && is_present(status_of(balls[i])) && (edges[i] == 0U || !is_gone(edges[i] - 1U));
    return whole;
}

vec3 normal_of(int face) {
    ivec3 balls = ivec3(texelFetch(faces, 2 * face).xyz);
    vec3 start = texelFetch(positions, balls.x).xyz;
    vec3 normal = cross(texelFetch(positions, balls.y).xyz - start, texelFetch(positions, balls.z).xyz - start);
    return normal / max(length(normal), 1e-30);
}
