// Counts the grains of a shape that are at home.
#pragma reads grains offsets
#pragma writes held
layout(local_size_x = 256) in;

#include "parameters"
#include "render/held.glsl"
#include "shared/invocation.glsl"

uniform usamplerBuffer grains;
uniform samplerBuffer offsets;
layout(std430) buffer held_block { uint sums[]; };
uniform uint stride;  // of many grains, a few speak for the rest
uniform float near;   // a grain that is further from home is not there at all

void main() {
    int id = int(invocation_index() * stride);
    if (id >= sand.count) return;
    int cell = cell_at((uintBitsToFloat(texelFetch(grains, id).xy) - shape_low) / shape_size * cells);
    float presence = 1.0 - smoothstep(0.2 * near, near, length(texelFetch(offsets, id).xy));
    atomicAdd(sums[2 * cell], uint(units_a_grain));
    atomicAdd(sums[2 * cell + 1], uint(presence * units_a_grain + 0.5));
}
