// The steps for each ball by which islands fall asleep. With neither switch, each ball starts as its own.
#pragma variant VETO   // after join.comp: a ball that has not been still for long enough marks its island
#pragma variant SLEEP  // last: the islands with no mark sleep
#include "world/awake.glsl"
#include "world/islands.glsl"

layout(r32ui) uniform uimageBuffer statuses_rw;
layout(r32ui) uniform uimageBuffer marks_rw;
layout(rgba32f) uniform imageBuffer motions_rw;
uniform uint sleep_ticks;

void main() {
    uint id;
    if (!take_awake_ball(id)) return;
    uint status = imageLoad(statuses_rw, int(id)).x;
#if VETO
    uint root = root_of(id);
    imageAtomicMin(islands_rw, int(id), root);
    if (status / status_still_tick < sleep_ticks) imageStore(marks_rw, int(root), uvec4(1));
#elif SLEEP
    float inverse_mass = imageLoad(motions_rw, int(id) * twist_texels).w;
    if (inverse_mass == 0.0 || imageLoad(marks_rw, int(imageLoad(islands_rw, int(id)).x)).x != 0U) return;
    imageStore(statuses_rw, int(id), uvec4(status | status_asleep));
    STORE_TWIST(motions_rw, id, no_twist, inverse_mass)
#else
    imageStore(islands_rw, int(id), uvec4(id));
#endif
}
