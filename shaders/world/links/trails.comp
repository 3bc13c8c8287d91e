// Adds the present place of each ball that leaves a trail.
#pragma reads report positions statuses trailed
#pragma writes trails
layout(local_size_x = 64) in;

#include "world/world.glsl"

uniform usamplerBuffer trailed;
layout(rgba32f) uniform writeonly imageBuffer trails_rw;

void main() {
    uint trail = gl_GlobalInvocationID.x;
    if (trail >= trail_total || is_stalled()) return;
    uint id = texelFetch(trailed, int(trail)).x;
    imageStore(trails_rw, int(trail * trail_length + tick % trail_length),
               is_present(status_of(id)) ? texelFetch(positions, int(id)) : vec4(0));
}
