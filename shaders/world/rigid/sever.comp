// A joint goes with either of its bodies.
#pragma reads report rigid_statuses joint_laws
#pragma writes joint_loads
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/rigid/solve/joint.glsl"

layout(rgba32f) uniform writeonly imageBuffer joint_loads_rw;

void main() {
    if (invocation_index() >= rigid_joint_total || is_stalled()) return;
    uvec2 ids = uvec2(joint_at(invocation_index()).ends.xy);
    if (is_present(rigid_status_of(ids.x)) && is_present(rigid_status_of(ids.y))) return;
    imageStore(joint_loads_rw, int(invocation_index()) * joint_load_texels, vec4(0, 0, 0, link_gone));
}
