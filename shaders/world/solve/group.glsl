// For a kernel that runs over one group of contacts, and defines `solve`. It declares the variant COLLIDERS.
#define MEETS_BALLS (1 - COLLIDERS)
#define MEETS_COLLIDERS COLLIDERS
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/touch.glsl"

uniform uint group;

void solve(uint slot, uvec2 ids);

void main() {
    uvec2 range = texelFetch(launches, launch_ranges + int(group)).xy;
    if (invocation_index() >= range.y) return;
    uint slot = range.x + invocation_index();
#if COLLIDERS
    // Only its own ball ties a contact with a collider to others, so the ball's first takes them all in turn.
    uint ball = ids_at(slot).x;
    if (slot > range.x && ids_at(slot - 1U).x == ball) return;
    do {
        solve(slot, ids_at(slot));
    } while (++slot < range.x + range.y && ids_at(slot).x == ball);
#else
    solve(slot, ids_at(slot));
#endif
}
