// For a kernel that runs once for each body.
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/rigid/body.glsl"

// False for an invocation that has none.
bool take_body(out uint body) {
    body = invocation_index();
    return body < rigid_body_total && !is_stalled();
}
