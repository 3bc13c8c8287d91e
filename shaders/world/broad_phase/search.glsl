// Visits the balls whose reach overlaps one ball's. A ball looks at its own level and the coarser ones, so a
// boulder costs each grain a few cells and never scans the grains itself.
#include "world/broad_phase/grid.glsl"

uniform usamplerBuffer cell_heads;
uniform usamplerBuffer cell_links;
layout(r32ui) uniform coherent uimageBuffer report_rw;

// The including kernel defines this.
void meet(uint id, uint other);

const int cells_around = SPHERES == 1 ? 27 : 9;
const int own_cell = cells_around / 2;
// The balls that one search may pass. A GPU's watchdog resets the desktop if a kernel goes on for seconds.
const uint longest_walk = 32U * max_neighbours;

// The run ends with an error.
void report_a_crowd() {
    imageAtomicMax(report_rw, report_crowd, 1U);
}

// Where a search has got to.
struct Walk {
    uint levels;  // a bit for each that is still to come
    int next_cell;
    uint mark;  // of the present cell
    uint link;  // 1 + its next ball, or 0
    uint least_id;  // that counts in this cell
};

bool goes_on(Walk walk) {
    return walk.link != 0U || walk.levels != 0U;
}

Walk in_next_cell(Walk walk, vec3 centre, uint id, int halved_level) {
    int level = findLSB(walk.levels);
    // Times 11 / 32 is a third, and times 29 / 256 a ninth, for these small numbers.
    ivec3 digits = ivec3(walk.next_cell, walk.next_cell * 11 >> 5, walk.next_cell * 29 >> 8);
    ivec3 cell = cell_of(centre, level) + ivec3(digits.xy - 3 * digits.yz, SPHERES == 1 ? digits.z : 1) - 1;
    bool is_last = walk.next_cell == cells_around - 1;
    return Walk(is_last ? walk.levels & (walk.levels - 1U) : walk.levels, is_last ? 0 : walk.next_cell + 1,
                mark_of(cell, level), texelFetch(cell_heads, bucket_of(cell, level)).x,
                level == halved_level && walk.next_cell == own_cell ? id : 0U);
}

// `levels` has a bit for each level that is worth a look. With `meets_once`, two balls of one level meet in
// the search of only one of them, so each looks at half of the cells.
void search(uint id, uint levels, bool meets_once) {
    vec3 centre = spatial(texelFetch(positions, int(id)).xyz);
    float reach = texelFetch(moves, int(id)).w;
    int own_level = level_of(reach);
    levels = levels >> own_level << own_level;
    Walk walk = Walk(levels, meets_once && findLSB(levels) == own_level ? own_cell : 0, 0U, 0U, 0U);

    // Once a crowd is found, no other search is of any use.
    uint steps_left = imageLoad(report_rw, report_crowd).x == 0U ? longest_walk : 0U;
    while (goes_on(walk) && steps_left > 0U) {
        // Most balls are passed over. The others wait here, so that the lanes of a group meet theirs together.
        uvec4 waiting = uvec4(0);
        for (; goes_on(walk) && steps_left > 0U && waiting.w == 0U; --steps_left) {
            if (walk.link == 0U) walk = in_next_cell(walk, centre, id, meets_once ? own_level : -1);
            uint other = max(walk.link, 1U) - 1U;
            uvec3 entry = texelFetch(cell_links, int(other)).xyz;
            vec3 apart = centre - spatial(texelFetch(positions, int(other)).xyz);
            float both = reach + uintBitsToFloat(entry.z);
            // A bucket also holds other cells' balls, which are met when their own cell is.
            bool is_near = walk.link > walk.least_id && entry.y == walk.mark && other != id && dot(apart, apart) < both * both;
            waiting = is_near ? uvec4(walk.link, waiting.xyz) : waiting;
            walk.link = walk.link == 0U ? 0U : entry.x;
        }
        for (; waiting.x != 0U; waiting = uvec4(waiting.yzw, 0)) meet(id, waiting.x - 1U);
    }
    if (goes_on(walk)) report_a_crowd();
}
