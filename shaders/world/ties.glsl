// What ties a ball to others: its links, its group and its rig. From that follows what it may touch.
#include "world/segments.glsl"

uniform usamplerBuffer ties;
uniform usamplerBuffer neighbours;
uniform samplerBuffer link_loads;

uvec4 tie_of(uint ball) {
    return LINKS == 1 && ball < tied_total ? texelFetch(ties, int(ball)) : uvec4(0);
}

bool is_gone(uint link) {
    return texelFetch(link_loads, int(link)).w == link_gone;
}

uint group_of_thing(uint thing) {
    uvec2 ends = is_segment(thing) ? segment_at(thing).ends : uvec2(thing);
    return max(tie_of(ends.x).z, tie_of(ends.y).z);
}

bool is_of_largest_group(uint thing) {
    return LINKS == 1 && largest_group != 0U && group_of_thing(thing) == largest_group;
}

bool are_linked(uint a, uint b) {
    bool a_has_fewer = tie_of(a).y < tie_of(b).y;
    uvec2 list = tie_of(a_has_fewer ? a : b).xy;
    bool linked = a == b;
    for (uint at = list.x; at < list.x + list.y; ++at) {
        uvec2 neighbour = texelFetch(neighbours, int(at)).xy;
        linked = linked || (neighbour.x == (a_has_fewer ? b : a) && !is_gone(neighbour.y));
    }
    return linked;
}

// A ball passes through its own group, the balls that it is linked to, and their segments.
bool may_touch(uint ball, uint thing) {
    uint group = tie_of(ball).z;
    if (group != 0U && group == group_of_thing(thing)) return false;
    if (!is_segment(thing)) return !are_linked(ball, thing);
    uvec2 ends = segment_at(thing).ends;
    return !is_asleep(status_of(ball)) && reaches_segment(ball, thing) &&
           !are_linked(ball, ends.x) && !are_linked(ball, ends.y);
}
