// Moves each grain that is inside a silhouette towards the nearest place outside it.
#pragma reads grains ways_out
#pragma writes offsets steps
#pragma variant FLING
layout(local_size_x = 256) in;

#include "parameters"
#include "shared/invocation.glsl"
#include "shared/layouts.glsl"

layout(std430) restrict readonly buffer Grains { Grain grains[]; };
layout(std430) restrict buffer Offsets { vec2 offsets[]; };
#if FLING
layout(std430) restrict buffer Steps { vec4 steps[]; };  // see direction.glsl
#endif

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
#if FLING
    // What the grain's own step does not explain of its depth is how far the edge has come. On average that is half of
    // the edge's step. A cell's width may be rounding.
    vec2 heading = out_there / distance_left;
    vec4 last = steps[id];
    float overtaken = distance_left + min(dot(last.xy, heading), 0.0) - length(cell_size);
    float speed = min(2.0 * overtaken, 0.03 * min(sand.size.x, sand.size.y)) * live.fling;
    steps[id].zw = last.zw + heading * max(speed - max(dot(last.zw, heading), 0.0), 0.0);
#endif
}
