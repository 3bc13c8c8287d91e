// Adds each face's normal to its three balls.
#pragma reads positions statuses link_loads faces
#pragma writes normals
layout(local_size_x = 64) in;

#include "render/face.glsl"
#include "shared/invocation.glsl"

layout(r32i) uniform iimageBuffer normals_rw;

void main() {
    int face = int(invocation_index());
    if (face >= int(face_total) || !is_whole(face)) return;
    ivec3 balls = ivec3(texelFetch(faces, 2 * face).xyz);
    ivec3 normal = ivec3(normal_of(face) * normal_units);
    for (int i = 0; i < 9; ++i) imageAtomicAdd(normals_rw, 3 * balls[i / 3] + i % 3, normal[i % 3]);
}
