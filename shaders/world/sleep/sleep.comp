// The steps for each ball by which islands fall asleep. With neither switch, each ball starts as its own.
#pragma reads launches awake
#pragma writes report motions statuses islands sleep_vetoes sleep_votes
#pragma variant VETO   // after join.comp: a ball that has not been slow for long enough marks its island, and all vote
#pragma variant SLEEP  // last: the islands with no mark and no majority against it sleep
#include "world/awake.glsl"
#include "world/sleep/islands.glsl"

layout(r32ui) uniform uimageBuffer statuses_rw;
layout(r32ui) uniform uimageBuffer sleep_vetoes_rw;
layout(r32ui) uniform uimageBuffer sleep_votes_rw;
layout(rgba32f) uniform imageBuffer motions_rw;
layout(r32ui) uniform writeonly uimageBuffer report_rw;

// A ball that is not still outvotes this many that are, so only a large pile sleeps over its rattlers.
const int restless_votes = 64;

void main() {
    uint id;
    if (!take_awake_ball(id)) return;
    uint status = imageLoad(statuses_rw, int(id)).x;
#if VETO
    uint root = root_of(id);
    imageAtomicMin(islands_rw, int(id), root);
    if (status >> status_slow_shift < sleep_ticks) imageStore(sleep_vetoes_rw, int(root), uvec4(1));
    bool is_still = (status >> status_still_shift & status_most_ticks) >= sleep_ticks;
    imageAtomicAdd(sleep_votes_rw, int(root), uint(is_still ? -1 : restless_votes));
#elif SLEEP
    float inverse_mass = imageLoad(motions_rw, int(id) * twist_texels).w;
    int root = int(imageLoad(islands_rw, int(id)).x);
    if (inverse_mass == 0.0 || imageLoad(sleep_vetoes_rw, root).x != 0U || int(imageLoad(sleep_votes_rw, root).x) > 0) return;
    imageStore(statuses_rw, int(id), uvec4(status | status_asleep));
    STORE_TWIST(motions_rw, id, no_twist, inverse_mass)
    imageStore(report_rw, report_stale, uvec4(1));
#else
    imageStore(islands_rw, int(id), uvec4(id));
#endif
}
