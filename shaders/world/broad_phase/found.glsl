// For a kernel that runs once for each pair that the broad phase found.
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/pairs.glsl"

bool is_past_the_pairs(uint pair) {
    return pair >= size_of_launch(launch_pairs);
}
