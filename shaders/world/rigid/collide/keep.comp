// Starts the new lists of pairs and of manifolds with the old manifolds of calm bodies. Their gaps take in the last
// slice's moves, so it is as if that slice went on.
#pragma reads launches islands rigid_traits rigid_motions rigid_statuses rigid_tempers rigid_strides
#pragma reads manifold_keys rigid_manifolds manifold_loads
#pragma writes counters wake_marks rigid_pairs rigid_colours found_manifold_keys found_manifolds found_loads pending_manifolds
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/rigid/collide/found.glsl"
#include "world/rigid/search/calm.glsl"
#include "world/rigid/search/stir.glsl"

uniform samplerBuffer rigid_strides;
layout(rgba32ui) uniform writeonly uimageBuffer rigid_pairs_rw;

void main() {
    uint old = invocation_index();
    bool has_one = old < size_of_launch(launch_old_manifolds);
    uvec4 key = texelFetch(manifold_keys, has_one ? int(old) : 0);
    uvec4 pair = has_one ? without_colour(key) : uvec4(0);
    bool is_kept = has_one && is_calm(pair.x) && is_calm(pair.y);
    uint slot = reserve(counter_manifolds, uint(is_kept));
    if (!is_kept) return;

    RigidManifold m = manifold_at(old);
    Twist stride_a = FETCH_TWIST(rigid_strides, pair.x);
    Twist stride_b = FETCH_TWIST(rigid_strides, pair.y);
    for (int i = 0; i < most_points; ++i) m.points[i].w += dot(relative(m, stride_a, stride_b, m.points[i].xyz), m.normal);
    store_found(slot, pair, colour_of(key), m, READ_LOADS(texelFetch, manifold_loads, old, m.normal));
    imageStore(rigid_pairs_rw, int(slot), pair);
    if (world.sleep) stir_each_other(pair.x, pair.y);
}
