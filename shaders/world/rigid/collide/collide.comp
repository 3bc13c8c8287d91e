// Finds the manifold of each pair of parts, and gives it the loads and the colour that it had in the last slice.
#pragma reads launches rigid_traits rigid_poses rigid_motions rigid_drives rigid_shapes rigid_hits rigid_pairs silhouette
#pragma reads manifold_keys rigid_manifolds manifold_loads manifold_heads manifold_links
#pragma writes counters rigid_colours found_manifold_keys found_manifolds found_loads pending_manifolds
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/rigid/collide/key.glsl"
#include "world/rigid/collide/narrow.glsl"

uniform usamplerBuffer rigid_pairs;
uniform usamplerBuffer manifold_heads;
uniform usamplerBuffer manifold_links;
uniform samplerBuffer manifold_loads;
layout(r32ui) uniform uimageBuffer counters_rw;
layout(r32ui) uniform uimageBuffer rigid_colours_rw;
layout(r32ui) uniform writeonly uimageBuffer pending_manifolds_rw;
layout(rgba32ui) uniform writeonly uimageBuffer found_manifold_keys_rw;
layout(rgba32f) uniform writeonly imageBuffer found_manifolds_rw;
layout(rgba32f) uniform writeonly imageBuffer found_loads_rw;

#include "world/reserve.glsl"

// Each old point hands its load to the nearest new one, so no point needs a name.
Loads inherited(uint old_slot, RigidManifold m) {
    RigidManifold old = manifold_at(old_slot);
    Loads had = READ_LOADS(texelFetch, manifold_loads, old_slot, old.normal);
    Loads loads = Loads(vec4(0), across(had.friction, m.normal), had.torque);
    for (int i = 0; i < most_points; ++i) {
        vec4 heir = vec4(0);
        float nearest = 1e30;
        for (int j = 0; j < most_points; ++j) {
            float away = distance(old.points[i].xyz, m.points[j].xyz) + max(m.points[j].w, 0.0);
            if (away < nearest) heir = vec4(equal(ivec4(j), ivec4(0, 1, 2, 3)));
            nearest = min(nearest, away);
        }
        loads.normal += heir * had.normal[i];
    }
    if (dot(old.normal, m.normal) < 0.8) return no_loads;
    return loads;
}

void main() {
    bool has_pair = invocation_index() < size_of_launch(launch_rigid_pairs);
    uvec4 pair = texelFetch(rigid_pairs, has_pair ? int(invocation_index()) : 0);
    RigidManifold m;
    bool touches = has_pair && collide(pair, m);
    uint slot = reserve(counter_manifolds, uint(touches));
    if (!touches) return;

    uint old = texelFetch(manifold_heads, bucket_of_key(pair)).x;
    while (old != 0U && without_colour(texelFetch(manifold_keys, int(old - 1U))) != pair) old = texelFetch(manifold_links, int(old - 1U)).x;
    uint colour = old != 0U ? colour_of(texelFetch(manifold_keys, int(max(old, 1U) - 1U))) : rigid_group_overflow;
    Loads loads = no_loads;
    if (old != 0U) loads = inherited(old - 1U, m);

    imageStore(found_manifold_keys_rw, int(slot), with_colour(pair, colour));
    vec4 texels[rigid_manifold_texels] = pack_manifold(m);
    for (int i = 0; i < rigid_manifold_texels; ++i) imageStore(found_manifolds_rw, int(slot) * rigid_manifold_texels + i, texels[i]);
    STORE_LOADS(found_loads_rw, slot, loads, m.normal)
    if (colour == rigid_group_overflow) {
        imageStore(pending_manifolds_rw, int(imageAtomicAdd(counters_rw, counter_pending_manifolds, 1U)), uvec4(slot));
        return;
    }
    imageAtomicOr(rigid_colours_rw, int(pair.x), 1U << colour);
    if (is_free(pair.y)) imageAtomicOr(rigid_colours_rw, int(pair.y), 1U << colour);
}
