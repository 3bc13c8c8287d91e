// Adds each grain to the sums of the one pixel that its centre is in. They are integers, so their order
// does not matter. splat.frag makes the picture of them.
#pragma reads grains offsets former_looks
#pragma writes splats
layout(local_size_x = 256) in;

#include "render/grain_look.glsl"
#include "render/splat.glsl"
#include "shared/invocation.glsl"

uniform usamplerBuffer grains;
uniform samplerBuffer offsets;
layout(std430) buffer splats_block { uint sums[]; };

// The depth that hides as much as a disc of this area in pixels does, once splat.frag has spread it out.
float depth_of(float area) {
    return area * (1.0 + area * (0.24 + 0.1 * area));
}

void main() {
    int id = int(invocation_index());
    if (id >= sand.count) return;
    uvec4 grain = texelFetch(grains, id);  // as the struct Grain
    vec2 pixel = drawn_position(uintBitsToFloat(grain.xy), texelFetch(offsets, id).xy) * pixels_per_unit + 0.5 * canvas_pixels;
    // A shape's grains lie in rows, which would beat against the pixels' own. Each keeps a small shift of its own.
    pixel += 0.7 * (vec2(uvec2(id) * uvec2(49471, 37345) & 0xFFFFU) / 65536.0 - 0.5);
    if (any(lessThan(pixel, vec2(0))) || any(greaterThanEqual(pixel, canvas_pixels))) return;

    vec4 look = present_look(id, unpackUnorm4x8(grain.w), uintBitsToFloat(grain.z));
    float radius = look.w * pixels_per_unit;
    vec4 share = vec4(look.rgb, 1) * depth_of(3.14159265 * radius * radius);
    // Rounding up by a share that differs from grain to grain keeps the finest sand from vanishing.
    uvec4 units = uvec4(ivec4(share * units_per_depth + float(id * 40503 & 0xFFFF) / 65536.0));
    int first = 4 * splat_at(ivec2(pixel), ivec2(canvas_pixels));
    for (int i = 0; i < 4; ++i) atomicAdd(sums[first + i], units[i]);
}
