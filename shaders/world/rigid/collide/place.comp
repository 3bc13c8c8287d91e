// Copies each manifold to its place in the new list.
#pragma reads launches found_manifold_keys found_manifolds found_loads pending_manifolds
#pragma writes manifold_keys rigid_manifolds manifold_loads
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/rigid/collide/manifold.glsl"

uniform usamplerBuffer found_manifold_keys;
uniform samplerBuffer found_manifolds;
uniform samplerBuffer found_loads;
uniform usamplerBuffer pending_manifolds;
layout(std430) writeonly buffer manifold_keys_block { uvec4 new_keys[]; };
layout(std430) writeonly buffer rigid_manifolds_block { vec4 new_manifolds[]; };
layout(std430) writeonly buffer manifold_loads_block { vec4 new_loads[]; };

void main() {
    int from = int(invocation_index());
    if (invocation_index() >= size_of_launch(launch_found_manifolds)) return;
    uint place = texelFetch(pending_manifolds, from).x;
    int to = int(texelFetch(launches, launch_rigid_ranges + int(place >> key_colour_shift)).x + (place & key_thing_mask));
    new_keys[to] = texelFetch(found_manifold_keys, from);
    for (int i = 0; i < rigid_manifold_texels; ++i)
        new_manifolds[to * rigid_manifold_texels + i] = texelFetch(found_manifolds, from * rigid_manifold_texels + i);
    for (int i = 0; i < load_texels; ++i) new_loads[to * load_texels + i] = texelFetch(found_loads, from * load_texels + i);
}
