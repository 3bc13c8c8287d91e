// Keeps where each grain of sand is drawn, for the next picture's streaks.
#pragma reads grains offsets
#pragma writes drawn_places
layout(local_size_x = 256) in;

#include "parameters"
#include "shared/invocation.glsl"

uniform usamplerBuffer grains;
uniform samplerBuffer offsets;
layout(rg32f) uniform writeonly imageBuffer drawn_places_rw;

void main() {
    int id = int(invocation_index());
    if (id < sand.count) imageStore(drawn_places_rw, id, vec4(uintBitsToFloat(texelFetch(grains, id).xy) + texelFetch(offsets, id).xy, 0, 0));
}
