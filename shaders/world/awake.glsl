// For a kernel that runs once for each ball that is awake. They are listed in no fixed order.
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/world.glsl"

uniform usamplerBuffer awake;

// False for an invocation that has none.
bool take_awake_ball(out uint id) {
    id = texelFetch(awake, int(min(invocation_index(), ball_total - 1U))).x;
    return invocation_index() < size_of_launch(launch_awake) && id != no_ball;
}
