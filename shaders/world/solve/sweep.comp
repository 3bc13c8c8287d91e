// One round of swept detection. Each pair that will meet in this substep bids at its two balls, the
// sooner the higher; then one that won at both bounces, at the very moment of its impact.
#pragma reads positions materials colliders slabs launches keys ties films
#pragma writes moves motions records sweep_bids clocks
#pragma variant TAKE  // the second half of the round
#define COLLIDERS 0
#define OVERFLOW_GROUP 0
#define MEETS_BALLS 1
#define MEETS_COLLIDERS 1
#define WRITES_MOVES
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/solve/react.glsl"
#include "world/solve/sweep.glsl"

layout(r32ui) uniform uimageBuffer sweep_bids_rw;
layout(r32f) uniform imageBuffer clocks_rw;
uniform float least_closing;                 // radii a substep; slower pairs just overlap a little

void main() {
    uint slot = invocation_index();
    if (slot >= size_of_launch(launch_live_contacts)) return;
    uvec2 ids = ids_at(slot);
    Body a = body_of(ids.x);
    Body b = body_of(second_ball(ids));
    int first = int(a.inverse_mass > 0.0 ? ids.x : ids.y);
    int second = b.inverse_mass > 0.0 ? int(second_ball(ids)) : first;
#if TAKE
    if (!is_bid_of(imageLoad(sweep_bids_rw, first).x, ids) || !is_bid_of(imageLoad(sweep_bids_rw, second).x, ids)) return;
#endif
    float seconds = max(imageLoad(clocks_rw, first).x, imageLoad(clocks_rw, second).x);
    Contact c;
    if (!find_impact(ids, a, b, least_closing, seconds, c) || exposure_in(seconds, ids, a) == 0.0) return;
    // Two balls that are deep in each other have nothing left to wait for.
    if (is_ball(ids.y) && c.gap < -0.5 * least_radius(c)) return;
#if TAKE
    react(slot, ids, c, impulse(c), seconds);
    imageStore(clocks_rw, first, vec4(seconds));
    imageStore(clocks_rw, second, vec4(seconds));
#else
    imageAtomicMax(sweep_bids_rw, first, make_bid(seconds, ids));
    imageAtomicMax(sweep_bids_rw, second, make_bid(seconds, ids));
#endif
}
