// The grid of the bodies' boxes. Each lies in the cell of its middle, on the finest shelf whose cells hold it.
#include "shared/noise.glsl"
#include "world/rigid/part.glsl"

uniform samplerBuffer rigid_boxes;
uniform usamplerBuffer rigid_grid;

// Places in `rigid_grid`. It starts with a bit for each shelf in use, and the buckets take its second half.
const int restless_shelves_word = shelf_words - 1;  // a bit for each shelf with a body that is not calm

int last_of_shelf(int shelf) {
    return 1 + 2 * shelf;
}

// The bits of half its greatest box.
int size_of_shelf(int shelf) {
    return 2 + 2 * shelf;
}

int next_on_shelf(uint body) {
    return shelf_words + int(body);
}

uint grid_word(int at) {
    return texelFetch(rigid_grid, at).x;
}

ivec3 rigid_cell_of(vec3 place, int shelf) {
    return ivec3(clamp(floor(spatial(place) * ldexp(1.0 / rigid_finest_cell, -(shelf % shelf_levels))), -1e9, 1e9));
}

int rigid_bucket_of(ivec3 cell, int shelf) {
    return int((scramble(uint(cell.y) * 0x9E3779B9U + uint(cell.z) * 0x85EBCA6BU + uint(shelf)) + uint(cell.x)) & rigid_bucket_mask) + int(rigid_bucket_mask + 1U);
}

// Tells apart the cells of one search.
float rigid_mark_of(ivec3 cell, int shelf) {
    return float(shelf | (cell.x & 63) << 5 | (cell.y & 63) << 11 | (cell.z & 63) << 17);
}

Box box_of_body(uint body) {
    return Box(spatial(texelFetch(rigid_boxes, 2 * int(body)).xyz), spatial(texelFetch(rigid_boxes, 2 * int(body) + 1).xyz));
}

int shelf_of(uint body) {
    return int(texelFetch(rigid_boxes, 2 * int(body) + 1).w) & 31;
}

struct BodySearch {
    Box box;
    uint shelves;  // still to come
    int shelf;
    ivec3 first;
    ivec3 last;
    ivec3 cell;
    uint next;     // 1 + a body, or 0
    bool is_whole;  // it goes through all of the shelf, since the box covers too many cells
    uint own;       // the body that looks, if one does
    int own_shelf;
    float own_level;
};

BodySearch search_bodies(Box box, uint shelves) {
    return BodySearch(box, shelves & grid_word(0), 0, ivec3(0), ivec3(0), ivec3(0), 0U, false, no_body, -1, 0.0);
}

void start_shelf(inout BodySearch s) {
    s.shelf = findLSB(s.shelves);
    s.shelves &= s.shelves - 1U;
    vec3 reach = s.box.half_size + uintBitsToFloat(grid_word(size_of_shelf(s.shelf)));
    vec3 low = s.box.middle - reach;
    if (s.shelf == s.own_shelf) low[1 + SPHERES] = max(low[1 + SPHERES], s.own_level);
    s.first = rigid_cell_of(low, s.shelf);
    s.last = rigid_cell_of(max(s.box.middle + reach, low), s.shelf);
    vec3 cells = vec3(s.last - s.first + 1);
    s.is_whole = s.shelf % shelf_levels == shelf_levels - 1 || max(max(cells.x, cells.y), cells.z) > 60.0 ||
                 cells.x * cells.y * cells.z > float(min(rigid_body_total, 4096U));
    if (s.is_whole) s.last = s.first;
    s.cell = s.first;
}

void next_cell(inout BodySearch s) {
    bool ends_row = s.cell.x == s.last.x;
    bool ends_layer = ends_row && s.cell.y == s.last.y;
    s.cell = ivec3(ends_row ? s.first.x : s.cell.x + 1, ends_layer ? s.first.y : s.cell.y + int(ends_row), s.cell.z + int(ends_layer));
}

#ifndef GATHERED
#define GATHERED 1
#endif
// What the last call of `gather` found.
uint gathered[GATHERED];

// Of two on one shelf, only the one that lies lower along the last axis finds the other.
bool is_beyond(BodySearch s, uint body, vec3 middle) {
    return s.shelf != s.own_shelf || middle[1 + SPHERES] > s.own_level || (middle[1 + SPHERES] == s.own_level && body > s.own);
}

// Goes on to the next few bodies whose boxes meet the search's, and returns their number. Lanes that gather first and
// then work on what they have keep better in step than lanes that take turns at the two.
int gather(inout BodySearch s) {
    int count = 0;
    for (;;) {
        float mark = rigid_mark_of(s.cell, s.shelf);
        while (s.next != 0U && count < GATHERED) {
            uint body = s.next - 1U;
            vec4 middle = texelFetch(rigid_boxes, 2 * int(body));
            vec4 half_size = texelFetch(rigid_boxes, 2 * int(body) + 1);
            if ((s.is_whole || half_size.w == mark) && overlap(Box(middle.xyz, half_size.xyz), s.box) && is_beyond(s, body, middle.xyz)) {
                gathered[GATHERED > 1 ? count : 0] = body;
                ++count;
            }
            s.next = s.is_whole ? grid_word(next_on_shelf(body)) : uint(middle.w);
        }
        if (count == GATHERED || (s.cell == s.last && s.shelves == 0U)) return count;
        if (s.cell == s.last) {
            start_shelf(s);
        } else {
            next_cell(s);
        }
        s.next = grid_word(s.is_whole ? last_of_shelf(s.shelf) : rigid_bucket_of(s.cell, s.shelf));
    }
}

// Or no_body. It is for a kernel that gathers one at a time.
uint next_body(inout BodySearch s) {
    return gather(s) > 0 ? gathered[0] : no_body;
}
