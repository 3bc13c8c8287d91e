// Visits the balls whose reach overlaps one ball's. A ball looks at its own level and the coarser ones, so a
// boulder costs each grain a few cells and never scans the grains itself.
#include "world/grid.glsl"

uniform usamplerBuffer cell_heads;
uniform usamplerBuffer cell_links;
layout(r32ui) uniform uimageBuffer report_rw;

// The including kernel defines this. With `is_peer`, the other ball's own search meets this one too.
void meet(uint id, vec4 ball, uint other, vec4 other_ball, bool is_peer);

// `levels` has a bit for each level that is worth a look.
void search(uint id, uint levels) {
    vec4 ball = texelFetch(positions, int(id));
    vec3 centre = spatial(ball.xyz);
    float reach = texelFetch(moves, int(id)).w;
    int own_level = level_of(reach);
    const int cells = SPHERES == 1 ? 27 : 9;

    // One loop walks levels, cells and lists, so that the lanes of a group wait less for each other.
    levels = levels >> own_level << own_level;
    int neighbour = 0;
    int level = 0;
    ivec3 cell = ivec3(0);
    uint link = 0U;
    while (link != 0U || levels != 0U) {
        if (link == 0U) {
            level = findLSB(levels);
            cell = cell_of(centre, level) + ivec3(neighbour % 3, neighbour / 3 % 3, SPHERES == 1 ? neighbour / 9 : 1) - 1;
            link = texelFetch(cell_heads, bucket_of(cell, level)).x;
            neighbour = (neighbour + 1) % cells;
            if (neighbour == 0) levels &= levels - 1U;
        }
        if (link == 0U) continue;
        uint other = link - 1U;
        link = texelFetch(cell_links, int(other)).x;
        vec4 other_ball = texelFetch(positions, int(other));
        float other_reach = texelFetch(moves, int(other)).w;
        // A bucket also holds other cells' balls, which are met when their own cell is.
        bool is_in_cell = level_of(other_reach) == level && cell_of(other_ball.xyz, level) == cell;
        if (is_in_cell && other != id && distance(centre, spatial(other_ball.xyz)) < reach + other_reach) {
            meet(id, ball, other, other_ball, level == own_level);
        }
    }
    // llvmpipe leaves a long loop without a word.
    if (link != 0U || levels != 0U) imageAtomicMax(report_rw, report_crowd, 1U);
}
