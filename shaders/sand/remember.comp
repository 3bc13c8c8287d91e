// Keeps how each grain looks now, for it to blend from once the shape has changed.
#pragma reads grains
#pragma writes former_looks
layout(local_size_x = 256) in;

#include "render/grain.glsl"
#include "shared/invocation.glsl"

uniform usamplerBuffer grains;
layout(rg32ui) uniform uimageBuffer former_looks_rw;

void main() {
    int id = int(invocation_index());
    if (id >= sand.count) return;
    uvec4 grain = texelFetch(grains, id);  // as the struct Grain
    vec4 look = look_of(id, unpackUnorm4x8(grain.w), uintBitsToFloat(grain.z));
    look = blended(look, imageLoad(former_looks_rw, id).xy);
    imageStore(former_looks_rw, id, uvec4(packUnorm4x8(vec4(look.rgb, 1)), floatBitsToUint(look.w), 0, 0));
}
