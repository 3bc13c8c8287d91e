// A link goes with either of its balls.
#pragma reads report statuses link_ends
#pragma writes link_loads
layout(local_size_x = 64) in;

#include "world/links/link.glsl"
#include "shared/invocation.glsl"

layout(rgba32f) uniform writeonly imageBuffer link_loads_rw;

void main() {
    uint index = invocation_index();
    if (index >= link_total || is_stalled()) return;
    uvec2 ends = texelFetch(link_ends, int(index)).xy;
    if (!is_present(status_of(ends.x) & status_of(ends.y))) imageStore(link_loads_rw, int(index), vec4(0, 0, 0, link_gone));
}
