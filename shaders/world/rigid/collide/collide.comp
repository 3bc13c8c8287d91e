// Finds the manifold of each new pair of parts, and gives it the loads and the colour that it had in the last slice.
#pragma reads launches rigid_traits rigid_poses rigid_motions rigid_drives rigid_shapes rigid_hits rigid_pairs silhouette
#pragma reads manifold_keys rigid_manifolds manifold_loads manifold_heads manifold_links
#pragma writes counters rigid_colours found_manifold_keys found_manifolds found_loads pending_manifolds
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/rigid/collide/found.glsl"
#include "world/rigid/collide/key.glsl"
#include "world/rigid/collide/narrow.glsl"

uniform usamplerBuffer rigid_pairs;
uniform usamplerBuffer manifold_heads;
uniform usamplerBuffer manifold_links;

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
    bool has_pair = invocation_index() < size_of_launch(launch_new_pairs);
    uvec4 pair = texelFetch(rigid_pairs, has_pair ? int(size_of_launch(launch_rigid_pairs) - 1U - invocation_index()) : 0);
    RigidManifold m;
    bool touches = has_pair && collide(pair, m);
    uint slot = reserve(counter_manifolds, uint(touches));
    if (!touches) return;

    uint old = texelFetch(manifold_heads, bucket_of_key(pair)).x;
    while (old != 0U && without_colour(texelFetch(manifold_keys, int(old - 1U))) != pair) old = texelFetch(manifold_links, int(old - 1U)).x;
    uint colour = old != 0U ? colour_of(texelFetch(manifold_keys, int(max(old, 1U) - 1U))) : rigid_group_overflow;
    Loads loads = no_loads;
    if (old != 0U) loads = inherited(old - 1U, m);
    store_found(slot, pair, colour, m, loads);
}
