// For a kernel that sizes the launches that follow.
#include "shared/world_layouts.glsl"

layout(rgba32ui) uniform coherent uimageBuffer launches_rw;

// xyz are what an indirect dispatch reads.
void plan(int launch, uint invocations) {
    uint groups = (invocations + uint(GROUP_SIZE - 1)) / uint(GROUP_SIZE);
    uint rows = max((groups + 65534U) / 65535U, 1U);
    imageStore(launches_rw, launch, uvec4((groups + rows - 1U) / rows, rows, 1, invocations));
}
