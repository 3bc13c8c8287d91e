// Jacobi's method: moves each point by the average of its rods' corrections, and the sum of its springs'.
#pragma reads statuses ties neighbours link_ends link_loads corrections
#pragma writes moves
#include "world/links/link.glsl"
#include "world/pbd/point.glsl"
#include "world/ties.glsl"

uniform samplerBuffer corrections;

void main() {
    int id;
    if (!take_point(id)) return;
    uvec2 list = tie_of(uint(id)).xy;
    vec4 sum = vec4(0);
    vec3 from_springs = vec3(0);
    for (uint at = list.x; at < list.x + list.y; ++at) {
        uint link = texelFetch(neighbours, int(at)).y;
        vec4 correction = texelFetch(corrections, int(link));
        bool is_first_end = texelFetch(link_ends, int(link)).x == uint(id);
        if (is_gone(link) || (is_first_end && mod(correction.w, 2.0) == 1.0)) continue;
        vec3 own = is_first_end ? correction.xyz : -correction.xyz;
        if (correction.w < 2.0) sum += vec4(own, 1);
        if (correction.w >= 2.0) from_springs += own;
    }
    vec4 move = imageLoad(moves_rw, id);
    imageStore(moves_rw, id, move + vec4((sum.xyz / max(sum.w, 1.0) + from_springs) * move.w, 0));
}
