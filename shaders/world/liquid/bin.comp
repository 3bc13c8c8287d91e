// Puts each particle of liquid into its cell's list.
#pragma reads report counters positions statuses films
#pragma writes drop_heads drop_links
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/liquid/cells.glsl"

layout(r32ui) uniform uimageBuffer drop_heads_rw;
layout(rgba32ui) uniform writeonly uimageBuffer drop_links_rw;

void main() {
    uint id = invocation_index();
    if (id >= ball_total || is_stalled() || !is_listing() || !is_present(status_of(id)) || !is_liquid(film_of(id))) return;
    vec3 place = place_of(id);
    uint next = imageAtomicExchange(drop_heads_rw, bucket_of(cell_of(place)), id + 1U);
    imageStore(drop_links_rw, int(id), uvec4(floatBitsToUint(place), next));
}
