// Each body blocks the births that would overlap it. An invocation takes one body and a few births.
#pragma reads report births rigid_traits rigid_poses rigid_statuses rigid_shapes silhouette
#pragma writes blocked_births
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/rigid/nearest.glsl"
#include "world/rigid/silhouette.glsl"

uniform samplerBuffer births;
layout(r32ui) uniform writeonly uimageBuffer blocked_births_rw;
uniform uint birth_total;
uniform uint births_each;

void main() {
    uint body = invocation_index() % rigid_total;
    uint first = invocation_index() / rigid_total * births_each;
    if (is_stalled() || !is_present(rigid_status_of(body))) return;
    for (uint birth = first; birth < min(first + births_each, birth_total); ++birth) {
        vec4 place = texelFetch(births, 2 * int(birth));
        float clear = nearest_on_body(body, spatial(place.xyz - centre_of(body)) * turn_of(body), place.w).distance;
        if (body == rigid_silhouette) clear = silhouette_surface(place.xyz).distance;
        if (clear < place.w) imageStore(blocked_births_rw, int(birth), uvec4(1));
    }
}
