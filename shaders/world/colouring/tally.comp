// Gives each pair a place within its zone. It also counts each ball's overflow contacts, and lists the balls that
// have those or contacts with solids.
#pragma reads launches solids
#pragma writes report counters zones found_keys found_places overflow_counts overflowing
#include "world/broad_phase/found.glsl"

layout(rg32ui) uniform uimageBuffer found_keys_rw;
layout(r32ui) uniform writeonly uimageBuffer found_places_rw;
layout(r32ui) uniform uimageBuffer overflow_counts_rw;
layout(r32ui) uniform writeonly uimageBuffer overflowing_rw;
layout(r32ui) uniform writeonly uimageBuffer report_rw;
layout(r32ui) uniform uimageBuffer counters_rw;
layout(r32ui) uniform uimageBuffer zones_rw;

// `counted` is what the ball's count was before this pair changed it.
void list_once(uint ball, uint counted) {
    if (counted == 0U) imageStore(overflowing_rw, int(imageAtomicAdd(counters_rw, counter_overflowing, 1U)), uvec4(ball));
}

void main() {
    uint pair = invocation_index();
    if (is_past_the_pairs(pair)) return;
    uvec2 key = imageLoad(found_keys_rw, int(pair)).xy;
    uvec2 ids = ids_of(key);
    uint group = group_of(key);
    if (group == colour_pending) {
        // The rounds ran out. It overflows for now, and gets another try in the next slice.
        group = group_overflow;
        imageStore(found_keys_rw, int(pair), make_key(ids, group));
        imageStore(report_rw, report_stale, uvec4(1));
    }
    // find_colliders.comp has placed its own.
    if (group == group_colliders) return;
    imageStore(found_places_rw, int(pair), uvec4(imageAtomicAdd(zones_rw, zone_of(ids.x, group), 1U)));
    for (int i = 0; i < 2; ++i) {
        if (group == group_overflow) list_once(ids[i], imageAtomicAdd(overflow_counts_rw, int(ids[i]), 1U));
    }
#if LINKS
    if (group != group_solids) return;
    uvec4 party = party_of(collider_last(ids));
    for (int i = 0; i < 4; ++i) list_once(party[i], imageAtomicOr(overflow_counts_rw, int(party[i]), overflow_has_solids));
#endif
}
