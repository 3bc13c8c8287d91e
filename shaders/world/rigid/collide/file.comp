// Files each old manifold that is not kept under its key, so that the new one can find what it had.
#pragma reads launches rigid_tempers manifold_keys
#pragma writes manifold_heads manifold_links
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/rigid/collide/key.glsl"
#include "world/rigid/search/calm.glsl"

layout(r32ui) uniform uimageBuffer manifold_heads_rw;
layout(r32ui) uniform writeonly uimageBuffer manifold_links_rw;

void main() {
    uint slot = invocation_index();
    if (slot >= size_of_launch(launch_old_manifolds)) return;
    uvec4 pair = without_colour(texelFetch(manifold_keys, int(slot)));
    if (is_calm(pair.x) && is_calm(pair.y)) return;
    uint next = imageAtomicExchange(manifold_heads_rw, bucket_of_key(pair), slot + 1U);
    imageStore(manifold_links_rw, int(slot), uvec4(next));
}
