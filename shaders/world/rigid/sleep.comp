// The steps of world/sleep/sleep.comp, for the bodies.
#pragma reads report rigid_traits sleep_votes
#pragma writes islands sleep_vetoes rigid_statuses rigid_motions rigid_inertias rigid_travels
#pragma variant VETO
#pragma variant SLEEP
#include "world/rigid/each_body.glsl"
#include "world/rigid/store_body.glsl"
#include "world/sleep/islands.glsl"

uniform usamplerBuffer sleep_votes;
layout(r32ui) uniform uimageBuffer sleep_vetoes_rw;
layout(r32ui) uniform uimageBuffer rigid_statuses_rw;
layout(rgba32f) uniform writeonly imageBuffer rigid_motions_rw;
layout(rgba32f) uniform writeonly imageBuffer rigid_travels_rw;

void main() {
    uint body;
    if (!take_body(body) || !is_free(body)) return;
    uint status = imageLoad(rigid_statuses_rw, int(body)).x;
    if (!is_present(status) || is_asleep(status)) return;
    int node = int(node_of(body));
#if VETO
    uint root = root_of(uint(node));
    imageAtomicMin(islands_rw, node, root);
    if (status >> status_still_shift < sleep_ticks) imageStore(sleep_vetoes_rw, int(root), uvec4(1));
#elif SLEEP
    int root = int(imageLoad(islands_rw, node).x);
    if (imageLoad(sleep_vetoes_rw, root).x != 0U || int(texelFetch(sleep_votes, root).x) > 0) return;
    imageStore(rigid_statuses_rw, int(body), uvec4(status | status_asleep));
    STORE_TWIST(rigid_motions_rw, body, no_twist, 0)
    STORE_TWIST(rigid_travels_rw, body, no_twist, 0)
    store_inertia(body, mat3(0));
#else
    imageStore(islands_rw, node, uvec4(node));
#endif
}
