// Gives each manifold its group, and its place in that. A work group counts its own first, so that they stay together.
#pragma reads launches rigid_motions found_manifold_keys
#pragma writes counters rigid_shares shared_bodies pending_manifolds
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/rigid/collide/manifold.glsl"
#include "world/rigid/collide/share.glsl"

uniform usamplerBuffer found_manifold_keys;
layout(r32ui) uniform writeonly uimageBuffer pending_manifolds_rw;

shared uint counts[rigid_group_total];

void main() {
    uint lane = gl_LocalInvocationIndex;
    bool has_one = invocation_index() < size_of_launch(launch_found_manifolds);
    uvec4 key = has_one ? texelFetch(found_manifold_keys, int(invocation_index())) : uvec4(0);
    uint a = without_colour(key).x;
    uint group = is_awake_and_free(a) || is_awake_and_free(key.y) ? colour_of(key) : rigid_group_dormant;
    if (lane < rigid_group_total) counts[lane] = 0U;
    memoryBarrierShared();
    barrier();
    uint place = has_one ? atomicAdd(counts[group], 1U) : 0U;
    memoryBarrierShared();
    barrier();
    if (lane < rigid_group_total) counts[lane] = imageAtomicAdd(counters_rw, counter_rigid_groups + int(lane), counts[lane]);
    memoryBarrierShared();
    barrier();
    if (!has_one) return;
    imageStore(pending_manifolds_rw, int(invocation_index()), uvec4(group << key_colour_shift | (counts[group] + place)));
    if (group != rigid_group_overflow) return;
    take_share(a);
    take_share(key.y);
}
