// Copies the pairs into the lasting list, group by group.
#pragma reads launches zones collider_starts found_keys found_places found_impulses found_rollings found_records
#pragma writes keys impulses rollings records
#pragma variant EXTRAS  // the contacts keep more than their impulses
#include "world/broad_phase/found.glsl"

uniform usamplerBuffer found_keys;
uniform usamplerBuffer found_places;
uniform usamplerBuffer zones;
uniform usamplerBuffer collider_starts;
uniform samplerBuffer found_impulses;
uniform samplerBuffer found_rollings;
uniform samplerBuffer found_records;
layout(rg32ui) uniform writeonly uimageBuffer keys_rw;
layout(rgba32f) uniform writeonly imageBuffer impulses_rw;
layout(rgba32f) uniform writeonly imageBuffer rollings_rw;
layout(rgba32f) uniform writeonly imageBuffer records_rw;

void main() {
    int pair = int(invocation_index());
    if (is_past_the_pairs(uint(pair))) return;
    uvec4 key = texelFetch(found_keys, pair);
    uint group = group_of(key.xy);
    uint ball = ids_of(key.xy).x;
    int slot = int(texelFetch(launches, launch_ranges + int(group)).x + texelFetch(zones, zone_of(ball, group)).x +
                   texelFetch(found_places, pair).x);
    if (group == group_colliders) slot += int(texelFetch(collider_starts, int(ball)).x);
    imageStore(keys_rw, slot, key);
    imageStore(impulses_rw, slot, texelFetch(found_impulses, pair));
#if EXTRAS
    if (keeps_rollings != 0U) imageStore(rollings_rw, slot, texelFetch(found_rollings, pair));
    for (int texel = 0; texel < twist_texels; ++texel) {
        if (keeps_records == 0U) continue;
        imageStore(records_rw, slot * twist_texels + texel, texelFetch(found_records, pair * twist_texels + texel));
    }
#endif
}
