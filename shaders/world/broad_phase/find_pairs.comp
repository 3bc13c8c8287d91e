// Lists once every pair of awake balls or solids that can reach each other.
#pragma reads positions moves motions statuses launches level_extents cell_heads cell_links awake ties neighbours
#pragma reads link_loads solids solid_centres films
#pragma writes report counters neighbour_speeds found_keys
#include "world/awake.glsl"
#include "world/broad_phase/add_pair.glsl"
#include "world/broad_phase/search.glsl"
#include "world/reserve.glsl"
#include "world/broad_phase/may_touch.glsl"

// The bits of the speed of a ball's fastest neighbour, of its own level or a coarser one.
layout(r32ui) uniform uimageBuffer neighbour_speeds_rw;

vec4 own_motion;
float own_radius;
float neighbour_speed = 0.0;
bool meets_a_fast_one = false;

void note_neighbour(uint thing, float speed, float radius) {
    // A slower one cannot send the ball much past its margin.
    bool matters = speed * slice_seconds > world.margin * radius;
    if (matters && !is_solid(thing)) imageAtomicMax(neighbour_speeds_rw, int(thing), floatBitsToUint(speed));
}

// Whether the two are a pair.
bool meet(Search search, uint other) {
    vec4 motion = texelFetch(motions, int(ball_for(other)) * twist_texels);
    float radius = radius_of(other);
    neighbour_speed = max(neighbour_speed, length(spatial(motion.xyz)));
    bool is_peer = level_in(texelFetch(cell_links, int(other)).y) == search.halved_level;
    note_neighbour(other, is_peer ? length(spatial(own_motion.xyz)) : 0.0, radius);
    // Short of what predict_hits.comp asks for, whatever the rounding.
    float travel = length(spatial(motion.xyz - own_motion.xyz)) * slice_seconds;
    meets_a_fast_one = meets_a_fast_one || travel > 1.99 * min(own_radius, radius);
    return !is_thing_asleep(other) && may_touch(search.id, other);
}

// The pairs that have been found and not yet listed.
Batch paired = no_batch;
uint paired_count = 0U;

void list_paired(uint id, uint slot) {
    for (paired_count = 0U; !is_empty(paired); ++slot) {
        uint other = pop(paired);
        uvec2 ids = uvec2(min(id, other), max(id, other));
        put_pair(slot, make_key(ids, is_solid(ids.y) ? group_solids : colour_pending));
    }
}

void find_pairs(uint id) {
    own_motion = texelFetch(motions, int(ball_for(id)) * twist_texels);
    own_radius = radius_of(id);
    // A cloth's points have no use for a level that holds only their own kind.
    uint levels = imageLoad(counters_rw, is_of_largest_group(id) ? counter_foreign_levels : levels_counter_for(id)).x;
    Search search = begin_search(id, levels, true);
    uint pairs = 0U;
    while (goes_on(search) && pairs <= max_neighbours) {
        list_paired(id, reserve_pairs(paired_count));
        for (Batch near = next_batch(search); !is_empty(near);) {
            uint other = pop(near);
            bool is_pair = meet(search, other);
            push_if(is_pair, paired, other);
            paired_count += uint(is_pair);
        }
        pairs += paired_count;
    }
    end_search(search);
    if (pairs > max_neighbours) report_a_crowd();
    note_neighbour(id, neighbour_speed, own_radius);
    if (meets_a_fast_one) imageStore(counters_rw, counter_fast, uvec4(1));
}

void main() {
    uint id;
    bool searches = take_awake_ball(id);
    uint solid = invocation_index() - size_of_launch(launch_awake);
    if (LINKS == 1 && solid < solid_total) {
        id = first_solid() + solid;
        searches = !is_gone(solid_at(id)) && !is_thing_asleep(id);
    }
    if (searches) find_pairs(id);
    list_paired(id, reserve(counter_pairs, paired_count));
}
