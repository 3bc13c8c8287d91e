// Files each manifold of the old list under its key, so that the new one can find what it had.
#pragma reads launches manifold_keys
#pragma writes manifold_heads manifold_links
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/rigid/collide/key.glsl"

layout(r32ui) uniform uimageBuffer manifold_heads_rw;
layout(r32ui) uniform writeonly uimageBuffer manifold_links_rw;

void main() {
    uint slot = invocation_index();
    if (slot >= size_of_launch(launch_old_manifolds)) return;
    uint next = imageAtomicExchange(manifold_heads_rw, bucket_of_key(texelFetch(manifold_keys, int(slot))), slot + 1U);
    imageStore(manifold_links_rw, int(slot), uvec4(next));
}
