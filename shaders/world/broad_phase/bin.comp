// Puts each ball into its cell's list. Writes each ball's reach: how far from its centre it may touch
// something while the list of contacts lasts. A solid goes in as the ball round it.
#pragma reads positions motions statuses grips pointers hit_speeds ties link_loads solids films
#pragma writes moves counters level_extents cell_heads cell_links solid_centres
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/broad_phase/grid.glsl"
#include "world/broad_phase/reach.glsl"
#include "world/broad_phase/wet.glsl"
#include "world/ties.glsl"

uniform usamplerBuffer hit_speeds;
layout(rgba32f) uniform writeonly imageBuffer solid_centres_rw;
layout(rgba32f) uniform imageBuffer moves_rw;
layout(r32ui) uniform uimageBuffer cell_heads_rw;
layout(rgba32ui) uniform writeonly uimageBuffer cell_links_rw;
layout(r32ui) uniform uimageBuffer counters_rw;
layout(r32ui) uniform uimageBuffer level_extents_rw;
uniform bool after_hits;  // this is the second search
uniform bool has_skins;

// A slow ball reaches as far as it goes in this many slices more, but no further than these radii.
const float slices_to_last = 10.0;
const float widest_skin = 0.3;

void note_level(int counter, int level) {
    uint bit = 1U << level;
    if ((imageLoad(counters_rw, counter).x & bit) == 0U) imageAtomicOr(counters_rw, counter, bit);
}

void extend(int level, int word, uint value) {
    int at = level * extent_words + word;
    if (imageLoad(level_extents_rw, at).x < value) imageAtomicMax(level_extents_rw, at, value);
}

float travel_of(uint id) {
    return travel_of(id, texelFetch(positions, int(id)), after_hits ? uintBitsToFloat(texelFetch(hit_speeds, int(id)).x) : 0.0);
}

void put(uint thing, vec3 centre, float reach, float slack) {
    int level = level_of(reach);
    ivec3 cell = cell_of(centre, level);
    uint next = imageAtomicExchange(cell_heads_rw, bucket_of(cell, level), thing + 1U);
    imageStore(cell_links_rw, int(thing), uvec4(next, mark_of(cell, level), floatBitsToUint(vec2(reach, slack))));
    note_level(counter_levels, level);
    if (can_move(ball_for(thing))) note_level(is_thing_asleep(thing) ? counter_sleeping_levels : counter_moving_levels, level);
    if (LINKS == 1 && !is_of_largest_group(thing)) note_level(counter_foreign_levels, level);
    if (LIQUID == 1 && !is_liquid(film_of(thing))) note_level(counter_dry_levels, level);
    if (LIQUID == 1 && is_watertight(film_of(thing))) note_level(counter_watertight_levels, level);
    extend(level, 0, floatBitsToUint(reach));
    for (int axis = 0; axis < 2 + SPHERES; ++axis) {
        extend(level, 1 + axis, uint(furthest_cell - cell[axis]));
        extend(level, 4 + axis, uint(furthest_cell + cell[axis]));
    }
}

void put_solid(uint thing) {
    Solid solid = solid_at(thing);
    if (is_gone(solid)) return;
    mat3 corners;
    float travel = 0.0;
    for (int i = 0; i < 3; ++i) {
        corners[i] = texelFetch(positions, int(solid.balls[i])).xyz;
        travel = max(travel, travel_of(solid.balls[i]));
    }
    vec3 centre = 0.5 * (min(min(corners[0], corners[1]), corners[2]) + max(max(corners[0], corners[1]), corners[2]));
    float size = max(max(distance(corners[0], centre), distance(corners[1], centre)), distance(corners[2], centre));
    float slack = solid.radius * world.margin + travel;
    imageStore(solid_centres_rw, int(thing - first_solid()), vec4(centre, size));
    put(thing, centre, size + solid.radius + slack, slack);
}

void put_ball(uint id) {
    vec4 ball = texelFetch(positions, int(id));
    float own_travel = length(FETCH_TWIST(motions, id).linear) * slice_seconds;
    // One that would use up its skin in a slice or two is better off without.
    bool has_skin = has_skins && 2.0 * own_travel < widest_skin * ball.w;
    float skin = has_skin ? min(slices_to_last * own_travel, widest_skin * ball.w) : 0.0;
    float slack = ball.w * world.margin + travel_of(id) + skin;
    imageStore(moves_rw, int(id), vec4(imageLoad(moves_rw, int(id)).xyz, ball.w + slack));
    if (LIQUID == 1) slack += skin_of(id);
    put(id, ball.xyz, ball.w + slack, slack);
}

void main() {
    uint thing;
    if (!take_from_grid(invocation_index(), thing)) return;
    if (is_solid(thing)) {
        put_solid(thing);
    } else if (is_present(status_of(thing))) {
        put_ball(thing);
    }
}
