// Joins the islands of the two balls of each contact. No invocation waits for another.
#pragma reads motions launches keys segments
#pragma writes islands
layout(local_size_x = 64) in;

#include "shared/invocation.glsl"
#include "world/sleep/islands.glsl"
#include "world/pairs.glsl"

uniform usamplerBuffer keys;

void main() {
    if (invocation_index() >= size_of_launch(launch_live_contacts)) return;
    uvec2 ids = moved_by(texelFetch(keys, int(invocation_index())).xy).xz;
    for (uvec2 roots = uvec2(root_of(ids.x), root_of(ids.y)); roots.x != roots.y;) {
        uint low = min(roots.x, roots.y);
        uint high = max(roots.x, roots.y);
        uint parent = imageAtomicCompSwap(islands_rw, int(high), high, low);
        roots = uvec2(low, parent == high ? low : root_of(parent));
    }
}
