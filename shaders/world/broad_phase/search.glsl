// Finds the balls whose reach overlaps one ball's. A ball looks at its own level and the coarser ones, so a
// boulder costs each grain a few cells and never scans the grains itself.
#include "world/broad_phase/grid.glsl"
#include "world/solids.glsl"

uniform usamplerBuffer cell_heads;
uniform usamplerBuffer cell_links;
uniform usamplerBuffer level_extents;
uniform samplerBuffer solid_centres;
layout(r32ui) uniform coherent uimageBuffer report_rw;

// The balls that one search may pass. A GPU's watchdog resets the desktop if a kernel goes on for seconds.
const uint longest_walk = 32U * max_neighbours;

// The run ends with an error.
void report_a_crowd() {
    imageAtomicMax(report_rw, report_crowd, 1U);
}

vec3 centre_of(uint thing) {
    if (is_solid(thing)) return spatial(texelFetch(solid_centres, int(thing - first_solid())).xyz);
    return spatial(texelFetch(positions, int(thing)).xyz);
}

// A stack of up to eight things, each as 1 + its number. Most balls are passed over, and the others wait in one
// of these, so that the lanes of a group deal with theirs together.
struct Batch {
    uvec4 top;
    uvec4 bottom;
};

const Batch no_batch = Batch(uvec4(0), uvec4(0));

bool is_empty(Batch batch) {
    return batch.top.x == 0U;
}

bool has_room(Batch batch) {
    return batch.bottom.w == 0U;
}

void push_if(bool wanted, inout Batch batch, uint thing) {
    batch.bottom = wanted ? uvec4(batch.top.w, batch.bottom.xyz) : batch.bottom;
    batch.top = wanted ? uvec4(thing + 1U, batch.top.xyz) : batch.top;
}

uint pop(inout Batch batch) {
    uint thing = batch.top.x - 1U;
    batch = Batch(uvec4(batch.top.yzw, batch.bottom.x), uvec4(batch.bottom.yzw, 0));
    return thing;
}

struct Search {
    uint id;
    vec3 centre;
    float reach;
    int halved_level;
    uint levels;  // a bit for each that is not done
    bool has_begun_level;
    ivec3 cell;
    uint link;  // 1 + the next ball of that cell, or 0 before its first
    uint steps_left;
};

// `levels` has a bit for each level that is worth a look. With `meets_once`, two balls of one level meet in
// the search of only one of them, so each looks at half of the cells.
Search begin_search(uint id, uint levels, bool meets_once) {
    uvec3 entry = texelFetch(cell_links, int(id)).xyz;
    int own_level = level_in(entry.y);
    // Once a crowd is found, no other search is of any use.
    uint steps = imageLoad(report_rw, report_crowd).x == 0U ? longest_walk : 0U;
    return Search(id, centre_of(id), uintBitsToFloat(entry.z), meets_once ? own_level : -1,
                  levels >> own_level << own_level, false, ivec3(0), 0U, steps);
}

bool goes_on(Search search) {
    return search.levels != 0U && search.steps_left > 0U;
}

void end_search(Search search) {
    if (search.levels != 0U) report_a_crowd();
}

ivec3 extent_of(int level, int word) {
    int at = level * extent_words + word;
    return ivec3(texelFetch(level_extents, at).x, texelFetch(level_extents, at + 1).x,
                 SPHERES == 1 ? texelFetch(level_extents, at + 2).x : uint(furthest_cell)) - furthest_cell;
}

void walk_cell(inout Search search, inout Batch near, int level, uint least_id) {
    uint mark = mark_of(search.cell, level);
    if (search.link == 0U) search.link = texelFetch(cell_heads, bucket_of(search.cell, level)).x;
    for (; search.link != 0U && has_room(near) && search.steps_left > 0U; --search.steps_left) {
        uint other = search.link - 1U;
        uvec3 entry = texelFetch(cell_links, int(other)).xyz;
        vec3 apart = search.centre - centre_of(other);
        float both = search.reach + uintBitsToFloat(entry.z);
        // A bucket also holds other cells' balls, which are met when their own cell is.
        push_if(other >= least_id && entry.y == mark && other != search.id && dot(apart, apart) < both * both, near, other);
        search.link = entry.x;
    }
}

// The cells that can hold a neighbour, row by row. They are at most three a side.
void walk_level(inout Search search, inout Batch near) {
    int level = findLSB(search.levels);
    float furthest = 1.0001 * (search.reach + uintBitsToFloat(texelFetch(level_extents, level * extent_words).x));
    ivec3 own = cell_of(search.centre, level);
    ivec3 low = max(max(cell_of(search.centre - furthest, level), own - 1), -extent_of(level, 1));
    ivec3 high = min(min(cell_of(search.centre + furthest, level), own + 1), extent_of(level, 4));
    bool is_halved = level == search.halved_level;
    if (!search.has_begun_level) search.cell = is_halved ? own : low;
    bool is_done = any(greaterThan(low, high));
    while (!is_done && has_room(near) && search.steps_left > 0U) {
        walk_cell(search, near, level, is_halved && search.cell == own ? search.id : 0U);
        ivec3 next = search.cell + ivec3(1, 0, 0);
        if (next.x > high.x) next = ivec3(low.x, next.y + 1, next.z);
        if (next.y > high.y) next = ivec3(low.xy, next.z + 1);
        if (search.link == 0U) search.cell = next;
        is_done = search.cell.z > high.z;
    }
    search.has_begun_level = !is_done;
    if (is_done) search.levels &= search.levels - 1U;
}

Batch next_batch(inout Search search) {
    Batch near = no_batch;
    while (goes_on(search) && has_room(near)) walk_level(search, near);
    return near;
}
