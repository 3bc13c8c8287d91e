// Moves each grain that is inside a silhouette towards the nearest place outside it.
#pragma reads grains ways_out
#pragma writes offsets
layout(local_size_x = 256) in;

#include "parameters"
#include "shared/invocation.glsl"
#include "shared/layouts.glsl"

layout(std430) restrict readonly buffer Grains { Grain grains[]; };
layout(std430) restrict buffer Offsets { vec2 offsets[]; };

uniform samplerBuffer ways_out;  // in cells
uniform vec2 cells;
uniform vec2 top_left;
uniform vec2 cell_size;  // its y is negative

// A share of the way alone would balance the restoration short of the edge. This is the least, in fields.
const float least_stride = 0.15;

void main() {
    uint id = invocation_index();
    if (id >= uint(sand.count)) return;
    vec2 offset = offsets[id];
    vec2 place = (grains[id].rest + offset - top_left) / cell_size;
    vec2 cell = floor(place);
    if (cell != clamp(cell, vec2(0), cells - 1.0)) return;
    vec2 way = texelFetch(ways_out, int(cell.y) * int(cells.x) + int(cell.x)).xy;
    if (way == vec2(0)) return;

    // To a place just within that cell, and then some grains further, so that they make a ridge and not a line.
    vec2 out_there = (clamp(place, cell + way + 0.01, cell + way + 0.99) - place) * cell_size;
    float distance_left = max(length(out_there), 1e-20);
    float stride = sand.push_rate * max(distance_left, least_stride * min(sand.size.x, sand.size.y));
    float ridge = 3.0 * grains[id].radius * float((id * 0x9E3779B9U) >> 24) / 255.0;
    offsets[id] = offset + out_there * (min(stride, distance_left + ridge) / distance_left);
}
