// The yardstick for the sand step: it reads and writes the same bytes, and does nothing else.
#pragma reads grains
#pragma writes offsets
layout(local_size_x = 256) in;

#include "parameters"
#include "shared/invocation.glsl"
#include "shared/layouts.glsl"

layout(std430) restrict readonly buffer Grains { Grain grains[]; };
layout(std430) restrict buffer Offsets { vec2 offsets[]; };

uniform float zero;  // the compiler cannot know that, so it has to keep the reads

void main() {
    uint id = invocation_index();
    if (id >= uint(sand.count)) return;
    offsets[id] += grains[id].rest * (grains[id].radius * zero);
}
