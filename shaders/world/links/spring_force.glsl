// The force of the springs on a ball, for a kernel that solves contacts. Include world/touch.glsl first.
#include "world/links/link.glsl"

// At the substep's start. A spring too quick for the substep is left out: see pull.comp, which damps it.
vec3 spring_force(uint ball) {
    uvec2 list = tie_of(ball).xy;
    vec3 force = vec3(0);
    for (uint at = list.x; at < list.x + list.y; ++at) {
        uvec2 neighbour = texelFetch(neighbours, int(at)).xy;
        Link link = link_at(neighbour.y, elapsed);
        vec3 span = span_between(uvec2(ball, neighbour.x)) + spatial(move_of(neighbour.x).xyz - move_of(ball).xyz);
        bool is_force = link.stiffness > 0.0 && look_ahead_of(link) == 0.0 && !is_gone(neighbour.y);
        if (is_force) force += link.stiffness * (span - direction_of(span) * link.rest);
    }
    return force;
}
