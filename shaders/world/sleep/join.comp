// Joins the islands of the two things of each contact, or of the two ends of each link. No invocation waits for another.
#pragma reads motions statuses report launches keys link_ends link_loads solids
#pragma writes islands
#pragma variant BY_LINKS
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/sleep/islands.glsl"
#include "world/links/link.glsl"
#include "world/pairs.glsl"
#include "world/ties.glsl"

uniform usamplerBuffer keys;

bool take_pair(out uvec2 ids) {
    ids = uvec2(0);
#if BY_LINKS
    if (invocation_index() >= link_total || is_gone(invocation_index()) || is_stalled()) return false;
    ids = texelFetch(link_ends, int(invocation_index())).xy;
    return !is_asleep(status_of(ids.x));
#else
    if (invocation_index() >= size_of_launch(launch_live_contacts)) return false;
    ids = ids_of(texelFetch(keys, int(invocation_index())).xy);
    ids = uvec2(ball_for(ids.x), ball_for(ids.y));
    return true;
#endif
}

void main() {
    uvec2 ids;
    if (take_pair(ids) && can_move(ids.x) && can_move(ids.y)) join(ids.x, ids.y);
}
