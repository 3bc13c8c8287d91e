// A contact's key is a uvec4: x is a ball, y is a later ball, a collider or a segment, and z its colour.
// Contacts are listed in whatever order the atomics gave, and nothing may depend on that order.
#include "shared/noise.glsl"
#include "world/segments.glsl"

uniform samplerBuffer motions;

// Of the pairs that have no colour yet. If there are more, as at the start, colouring looks at all pairs.
uint most_listed() {
    return 2U * ball_total;
}

bool can_move(uint thing) {
    return thing < ball_total && texelFetch(motions, int(min(thing, ball_total - 1U)) * twist_texels).w > 0.0;
}

// The balls that a contact changes. What cannot move is never written to, so any number of contacts may
// share it, and another of the contact's balls stands in for it.
uvec3 moved_by(uvec2 ids) {
    uvec2 ends = is_segment(ids.y) ? segment_at(ids.y).ends : ids.yy;
    bvec3 can = bvec3(can_move(ids.x), can_move(ends.x), LINKS == 1 && can_move(ends.y));
    uint any = can.x ? ids.x : can.y ? ends.x : ends.y;
    uint second = can.y ? ends.x : any;
    return uvec3(any, second, can.z ? ends.y : second);
}

int group_of(uvec4 key) {
    return int(key.z >= dormant_bit ? colour_total + 1U : key.z);
}

// Neighbouring balls mostly have like neighbours, and then get neighbouring buckets.
int pair_bucket(uvec4 key) {
    return int((key.x + scramble(key.y - key.x)) & pair_mask);
}
