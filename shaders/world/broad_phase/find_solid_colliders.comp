// Lists each collider that an awake solid can reach, and that its corners would not keep it out of.
#pragma reads positions motions statuses colliders slabs launches cell_links solid_centres link_loads solids
#pragma writes counters found_keys
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/broad_phase/add_pair.glsl"
#include "world/solid_and_collider.glsl"
#include "world/ties.glsl"

uniform usamplerBuffer cell_links;
uniform samplerBuffer solid_centres;

void pair_with(uint thing, Solid solid, uint index) {
    vec4 bound = texelFetch(solid_centres, int(thing - first_solid()));
    float slack = uintBitsToFloat(texelFetch(cell_links, int(thing)).w);
    if (!needs_contact(advanced(collider_at(index), slice_start), solid, bound, slack, slice_seconds)) return;
    uvec2 ids = uvec2(thing, ball_total + index);
    uint slot = reserve_pairs(is_triangle(solid.balls) ? 1U : 2U);
    put_pair(slot, make_key(ids, group_solids));
    if (!is_triangle(solid.balls)) put_pair(slot + 1U, make_key(ids.yx, group_solids));
}

void main() {
    uint thing = first_solid() + invocation_index();
    if (invocation_index() >= size_of_launch(launch_solid_colliders)) return;
    Solid solid = solid_at(thing);
    if (is_gone(solid) || !can_move(ball_for(thing)) || is_thing_asleep(thing)) return;
    vec3 centre = texelFetch(solid_centres, int(invocation_index())).xyz;
    float reach = uintBitsToFloat(texelFetch(cell_links, int(thing)).z);
    for (int word = 0; word < collider_words(); ++word) {
        for (uint near = colliders_near(centre, reach, word); near != 0U; near &= near - 1U) {
            pair_with(thing, solid, uint(32 * word + findLSB(near)));
        }
    }
}
