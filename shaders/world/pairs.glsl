// What the broad phase and the colouring know of a pair.
#include "shared/noise.glsl"
#include "world/key.glsl"
#include "world/solids.glsl"

// Of the pairs that have no colour yet. If there are more, as at the start, colouring looks at all pairs.
uint most_listed() {
    return ball_total;
}

// The balls that a contact between two changes. A pinned one is never written to, so any number of contacts may
// share it, and the other stands in for it.
uvec2 moved_by(uvec2 ids) {
    return uvec2(can_move(ids.x) ? ids.x : ids.y, can_move(ids.y) ? ids.y : ids.x);
}

// Neighbouring balls mostly have like neighbours, and then get neighbouring buckets.
int pair_bucket(uvec2 ids) {
    return int((ids.x + scramble(ids.y - ids.x)) & pair_mask);
}
