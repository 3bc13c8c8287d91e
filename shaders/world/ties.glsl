// What ties a ball to others: its links, its group and its rig. From that follows what it may touch.
#include "world/solids.glsl"

uniform usamplerBuffer ties;
uniform usamplerBuffer neighbours;
uniform samplerBuffer link_loads;

uvec4 tie_of(uint ball) {
    return LINKS == 1 && ball < tied_total ? texelFetch(ties, int(ball)) : uvec4(0);
}

bool is_gone(uint link) {
    return texelFetch(link_loads, int(link)).w == link_gone;
}

bool is_gone(Solid solid) {
    return is_gone(solid.links.x) || is_gone(solid.links.y) || is_gone(solid.links.z);
}

uint group_of_thing(uint thing) {
    uvec2 ends = corners_of(thing).xy;
    return max(tie_of(ends.x).z, tie_of(ends.y).z);
}

bool is_of_largest_group(uint thing) {
    return LINKS == 1 && largest_group != 0U && group_of_thing(thing) == largest_group;
}

// Whether the ball is one of the three, or linked to one.
bool is_beside(uint ball, uvec3 others) {
    uvec2 list = tie_of(ball).xy;
    bool is_so = any(equal(others, uvec3(ball)));
    for (uint at = list.x; at < list.x + list.y; ++at) {
        uvec2 neighbour = texelFetch(neighbours, int(at)).xy;
        is_so = is_so || (any(equal(others, neighbour.xxx)) && !is_gone(neighbour.y));
    }
    return is_so;
}
