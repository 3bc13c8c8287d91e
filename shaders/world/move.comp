// Moves each ball on by one substep.
layout(local_size_x = 64) in;

#include "shared/invocation.glsl"
#include "world/world.glsl"

uniform samplerBuffer motions;
layout(rgba32f) uniform imageBuffer moves_rw;

void main() {
    uint id = invocation_index();
    if (id >= ball_total) return;
    imageStore(moves_rw, int(id), imageLoad(moves_rw, int(id)) + vec4(FETCH_TWIST(motions, id).linear * substep, 0));
}
