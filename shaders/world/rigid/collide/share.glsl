// Touches, and the manifolds that got no colour, act on a body all at once. So each gets only a share of it.
#include "world/rigid/body.glsl"

layout(r32ui) uniform uimageBuffer counters_rw;
layout(r32ui) uniform uimageBuffer rigid_shares_rw;
layout(r32ui) uniform writeonly uimageBuffer shared_bodies_rw;

bool is_awake_and_free(uint body) {
    return texelFetch(rigid_motions, int(body) * twist_texels).w > 0.0;
}

void take_share(uint body) {
    if (is_awake_and_free(body) && imageAtomicAdd(rigid_shares_rw, int(node_of(body)), 1U) == 0U)
        imageStore(shared_bodies_rw, int(imageAtomicAdd(counters_rw, counter_shared_bodies, 1U)), uvec4(body));
}
