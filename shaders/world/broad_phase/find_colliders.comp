// Lists each collider that an awake ball can reach, and gives the ball its travel limit.
#pragma reads positions moves motions colliders slabs launches neighbour_speeds awake ties neighbours link_ends
#pragma reads link_laws link_loads films
#pragma writes counters zones travel_limits collider_starts found_keys found_places
#include "world/awake.glsl"
#include "world/links/link.glsl"
#include "world/broad_phase/add_pair.glsl"
#include "world/broad_phase/wet.glsl"
#include "world/colliders.glsl"
#include "world/ties.glsl"

uniform usamplerBuffer neighbour_speeds;
layout(r32f) uniform writeonly imageBuffer travel_limits_rw;
layout(r32ui) uniform writeonly uimageBuffer collider_starts_rw;
layout(r32ui) uniform writeonly uimageBuffer found_places_rw;
layout(r32ui) uniform uimageBuffer zones_rw;

uint paired = 0U;

void add_pair(uint id, uint collider) {
    uint slot = reserve_pairs(1U);
    put_pair(slot, make_key(uvec2(id, ball_total + collider), group_colliders));
    if (slot < capacity) imageStore(found_places_rw, int(slot), uvec4(paired));
    ++paired;
}

// How far its links may pull a ball in this slice: after a neighbour, or back through a spring's stretch.
// Held by its travel limit while a spring went on pulling, it would gain energy.
float pull_of_links(uint id) {
    uvec2 list = tie_of(id).xy;
    float furthest = 0.0;
    for (uint at = list.x; at < list.x + list.y; ++at) {
        uvec2 neighbour = texelFetch(neighbours, int(at)).xy;
        Link link = link_at(neighbour.y, 0.0);
        float stretch = abs(length(span_between(link.ends)) - link.rest);
        float travel = length(FETCH_TWIST(motions, neighbour.x).linear) * slice_seconds;
        if (!is_gone(neighbour.y)) furthest = max(furthest, 2.0 * (stretch + travel));
    }
    return furthest;
}

// Returns how far the ball can go before it is half way into a collider that is not listed. A chain of hits
// can send it further than it looked; it then waits there for the next slice, and passes through nothing.
float pair_with_colliders(uint id) {
    vec4 ball = texelFetch(positions, int(id));
    vec3 centre = spatial(ball.xyz);
    // How far a faster ball may send it in this slice.
    float after_hit = 2.0 * uintBitsToFloat(texelFetch(neighbour_speeds, int(id)).x) * slice_seconds;
    float reach = texelFetch(moves, int(id)).w + (world.ccd == world_ccd_off ? 0.0 : after_hit + pull_of_links(id));
    if (LIQUID == 1) reach += skin_of(id);
    // A link can whip a ball on, however small that is.
    float sight = reach + 8.0 * ball.w + (LINKS == 1 && tie_of(id).y > 0U ? longest_link : 0.0);
    float room = sight;
    float swept = 0.0;
    for (int word = 0; word < collider_words(); ++word) {
        for (uint near = colliders_near(centre, sight, word); near != 0U; near &= near - 1U) {
            uint index = uint(32 * word + findLSB(near));
            Collider collider = advanced(collider_at(index), slice_start);
            float clear = clearance(collider, centre, slice_seconds);
            if (clear < reach) add_pair(id, index);
            if (clear < reach) swept = max(swept, 2.0 * length(velocity_at(collider, centre - collider.pivot.xyz)));
            if (clear >= reach) room = min(room, clear);
        }
    }
    // It must stay ahead of a collider that hits it.
    return room - 0.5 * ball.w + swept * slice_seconds;
}

void main() {
    uint id;
    if (!take_awake_ball(id)) return;
    float room = can_move(id) ? pair_with_colliders(id) : 1e30;
    imageStore(travel_limits_rw, int(id), vec4(world.ccd == world_ccd_off || collider_total == 0U ? 1e30 : room));
    if (paired == 0U) return;
    uint start = imageAtomicAdd(zones_rw, zone_of(id, group_colliders), paired);
    imageStore(collider_starts_rw, int(id), uvec4(start));
}
