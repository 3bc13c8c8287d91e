// For a kernel of position-based dynamics that runs once for each point. Within a step, `moves` holds p - x,
// and in w the inverse mass that the constraints see.
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/pointers.glsl"
#include "world/solve/seams.glsl"

layout(rgba32f) uniform imageBuffer moves_rw;
uniform float elapsed;  // seconds from the tick's start to this step's end

// False for an invocation that has no point.
bool take_point(out int id) {
    id = int(min(invocation_index(), ball_total - 1U));
    return invocation_index() < ball_total && is_present(status_of(uint(id)));
}

vec3 place_of(Pointer pointer) {
    return pointer.last + pointer.travel * (elapsed / tick_seconds);
}
