// The list of this slice's manifolds, before it is sorted.
#include "world/rigid/collide/manifold.glsl"

layout(r32ui) uniform uimageBuffer counters_rw;
layout(r32ui) uniform uimageBuffer rigid_colours_rw;
layout(r32ui) uniform writeonly uimageBuffer pending_manifolds_rw;
layout(rgba32ui) uniform writeonly uimageBuffer found_manifold_keys_rw;
layout(std430) writeonly buffer found_manifolds_block { vec4 new_manifolds[]; };
layout(std430) writeonly buffer found_loads_block { vec4 new_loads[]; };

#include "world/reserve.glsl"

void store_found(uint slot, uvec4 pair, uint colour, RigidManifold m, Loads loads) {
    imageStore(found_manifold_keys_rw, int(slot), with_colour(pair, colour));
    vec4 texels[rigid_manifold_texels] = pack_manifold(m);
    for (int i = 0; i < rigid_manifold_texels; ++i) new_manifolds[int(slot) * rigid_manifold_texels + i] = texels[i];
    vec4 packed_loads[load_texels] = pack_loads(loads, m.normal);
    for (int i = 0; i < load_texels; ++i) new_loads[int(slot) * load_texels + i] = packed_loads[i];
    if (colour == rigid_group_overflow) {
        imageStore(pending_manifolds_rw, int(imageAtomicAdd(counters_rw, counter_pending_manifolds, 1U)), uvec4(slot));
        return;
    }
    imageAtomicOr(rigid_colours_rw, int(pair.x), 1U << colour);
    if (is_free(pair.y)) imageAtomicOr(rigid_colours_rw, int(pair.y), 1U << colour);
}
