// What distance.comp does, where every link is a plain rod: no actuator, no bone, and none that can break.
// It keeps no loads.
#pragma reads colour_ends positions link_ends link_laws link_loads
#pragma writes moves
#include "world/links/batch.glsl"
#include "world/links/link.glsl"

uniform samplerBuffer link_loads;
layout(rgba32f) uniform readonly imageBuffer moves_rw;
layout(std430) writeonly buffer moves_block { vec4 new_moves[]; };  // as in world/solve/store_motion.glsl

void solve(uint index) {
    uvec2 ends = texelFetch(link_ends, int(index)).xy;
    vec4 a = imageLoad(moves_rw, int(ends.x));
    vec4 b = imageLoad(moves_rw, int(ends.y));
    if (texelFetch(link_loads, int(index)).w == link_gone || a.w + b.w == 0.0) return;
    vec3 span = span_between(ends) + (b.xyz - a.xyz);
    vec3 correction = (span - direction_of(span) * texelFetch(link_laws, 2 * int(index)).x) / (a.w + b.w);
    if (a.w > 0.0) new_moves[ends.x] = a + vec4(correction * a.w, 0);
    if (b.w > 0.0) new_moves[ends.y] = b - vec4(correction * b.w, 0);
}
