// Files the old contacts by their things, for carry.comp to find. Those of sleeping balls go into the new list as
// they are, so that a pile wakes under its old load.
#pragma reads motions statuses launches keys solids
#pragma writes counters found_keys pair_heads pair_links
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/broad_phase/add_pair.glsl"

uniform usamplerBuffer keys;
layout(r32ui) uniform uimageBuffer pair_heads_rw;
layout(r32ui) uniform writeonly uimageBuffer pair_links_rw;

void main() {
    uint old = invocation_index();
    if (old >= size_of_launch(launch_old_contacts)) return;
    uvec2 key = texelFetch(keys, int(old)).xy;
    uvec2 ids = ids_of(key);
    imageStore(pair_links_rw, int(old), uvec4(imageAtomicExchange(pair_heads_rw, pair_bucket(ids), old + 1U)));
    if (!is_thing_asleep(ids.x) && !is_thing_asleep(ids.y)) return;
    put_pair(reserve_pairs(1U), uvec4(key.x | key_dormant, key.y, 0, 0));
}
