// Ends a substep: adds the loads of the manifolds and the touches to their records.
#pragma reads report launches rigid_manifolds manifold_loads touch_loads
#pragma writes manifold_records touch_records
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/rigid/collide/manifold.glsl"
#include "world/rigid/solve/records.glsl"

uniform samplerBuffer touch_loads;
layout(rg32f) uniform imageBuffer manifold_records_rw;
layout(rg32f) uniform imageBuffer touch_records_rw;

void main() {
    uint index = invocation_index();
    if (is_stalled()) return;
    if (index < texelFetch(launches, launch_manifold_list).x) {
        Loads loads = READ_LOADS(texelFetch, manifold_loads, index, manifold_at(index).normal);
        ADD_RECORD(manifold_records_rw, index, dot(loads.normal, vec4(1)), loads.friction)
    }
    const int each = SPHERES == 1 ? solid_touches : flat_touches;
    for (int slot = int(index) * each; index < ball_total + solid_total && slot < int(index + 1U) * each; ++slot) {
        // See world/rigid/touch_loads.glsl.
        vec4 normal = texelFetch(touch_loads, slot * touch_texels);
        vec4 load = texelFetch(touch_loads, slot * touch_texels + 1);
        if (normal.w != 0.0) ADD_RECORD(touch_records_rw, slot, load.w, across(load.xyz, normal.xyz))
    }
}
