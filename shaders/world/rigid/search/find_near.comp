// Lists the balls, or the solids, that are near a body or touched one in the last slice. Most of a pile is not.
#pragma reads report positions motions solids touch_loads rigid_boxes rigid_grid
#pragma writes counters near_touchers
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/rigid/search/party.glsl"

uniform samplerBuffer touch_loads;
layout(r32ui) uniform uimageBuffer counters_rw;
layout(r32ui) uniform writeonly uimageBuffer near_touchers_rw;

void main() {
    if (invocation_index() >= (SOLIDS == 1 ? rigid_solid_total : ball_total) || is_stalled()) return;
    uint first = uint(SOLIDS) * ball_total;
    uint toucher = first + invocation_index();
    take_party(toucher);
    bool any_is_fixed = (grid_word(0) & fixed_shelves) != 0U;
    BodySearch search = search_bodies(swept(box_of_party(), vec3(0), any_is_fixed ? reach_ahead() : 0.5 * radius), free_shelves | fixed_shelves);
    if (next_body(search) == no_body && texelFetch(touch_loads, first_texel_of(toucher, 0)).w == 0.0) return;
    imageStore(near_touchers_rw, int(first + imageAtomicAdd(counters_rw, counter_near_touchers + SOLIDS, 1U)), uvec4(toucher));
}
