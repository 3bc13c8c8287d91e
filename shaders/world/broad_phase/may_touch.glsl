// Which of the things whose reaches overlap are really a pair. Include search.glsl first.
#include "world/broad_phase/wet.glsl"
#include "world/nearest.glsl"
#include "world/ties.glsl"

// How far past its surface a thing reaches.
float slack_of(uint thing) {
    return uintBitsToFloat(texelFetch(cell_links, int(thing)).w);
}

// Two segments can cross only in 3D. All other meetings of two solids begin with a corner, which is a ball.
bool are_of_kinds_that_meet(uvec2 ids) {
    if (!is_solid(ids.x)) return !is_solid(ids.y) || solid_at(ids.y).meets_balls;
    return SPHERES == 1 && !is_triangle(corners_of(ids.x)) && !is_triangle(corners_of(ids.y));
}

// A thing passes through its own group, and through whatever one link joins it to.
bool may_touch(uint one, uint other) {
    uvec2 ids = uvec2(min(one, other), max(one, other));
    if (!can_move(ball_for(ids.x)) && !can_move(ball_for(ids.y))) return false;
    if (flow_through_each_other(ids)) return false;
#if LINKS
    uint group = group_of_thing(ids.x);
    if ((group != 0U && group == group_of_thing(ids.y)) || !are_of_kinds_that_meet(ids)) return false;
    if (is_solid(ids.y) && between_things(ids).gap > slack_of(ids.x) + slack_of(ids.y)) return false;
    // The shorter list of links is the one to walk.
    if (!is_solid(ids.y) && tie_of(ids.y).y < tie_of(ids.x).y) ids = ids.yx;
    uvec2 ends = corners_of(ids.x).xy;
    if (is_beside(ends.x, corners_of(ids.y))) return false;
    if (SPHERES == 1 && ends.y != ends.x && is_beside(ends.y, corners_of(ids.y))) return false;
#endif
    return true;
}
