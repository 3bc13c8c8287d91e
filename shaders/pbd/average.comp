// Jacobi's method: moves each point by the average of its constraints' corrections.
#include "links/link.glsl"
#include "pbd/point.glsl"
#include "world/ties.glsl"

uniform samplerBuffer corrections;

void main() {
    int id;
    if (!take_point(id)) return;
    uvec2 list = tie_of(uint(id)).xy;
    vec4 sum = vec4(0);
    for (uint at = list.x; at < list.x + list.y; ++at) {
        uint link = texelFetch(neighbours, int(at)).y;
        vec4 correction = texelFetch(corrections, int(link));
        bool is_first_end = texelFetch(link_ends, int(link)).x == uint(id);
        if (!is_gone(link)) sum += is_first_end ? vec4(correction.xyz, 1) * correction.w : vec4(-correction.xyz, 1);
    }
    vec4 move = imageLoad(moves_rw, id);
    imageStore(moves_rw, id, move + vec4(sum.xyz / max(sum.w, 1.0) * move.w, 0));
}
