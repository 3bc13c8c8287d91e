// Puts each ball into its cell's list. Writes each ball's reach: how far from its centre it may touch
// something during this tick. A segment goes in as the ball round it.
#pragma reads motions statuses grips pointers hit_speeds ties link_loads segments
#pragma writes positions moves counters cell_heads cell_links
layout(local_size_x = 64) in;

#include "shared/invocation.glsl"
#include "world/broad_phase/grid.glsl"
#include "world/pointers.glsl"
#include "world/ties.glsl"

uniform samplerBuffer motions;
uniform samplerBuffer grips;
uniform usamplerBuffer hit_speeds;
layout(rgba32f) uniform imageBuffer positions_rw;
layout(rgba32f) uniform imageBuffer moves_rw;
layout(r32ui) uniform uimageBuffer cell_heads_rw;
layout(rgba32ui) uniform writeonly uimageBuffer cell_links_rw;
layout(r32ui) uniform uimageBuffer counters_rw;

float speed_from_pointers(uint id, vec4 ball) {
    float most = 0.0;
    for (int i = 0; i < int(pointer_total); ++i) {
        Pointer pointer = pointer_at(i);
        bool holds = texelFetch(grips, int(id)).w == float(i + 1);
        bool pushes = pointer.use == pointer_pushes && sweeps(pointer, ball.xyz, ball.w);
        float lag = distance(pointer.last + texelFetch(grips, int(id)).xyz, ball.xyz);
        float wanted = (length(pointer.travel) + (holds ? 0.5 * lag : 0.1 * (pointer.radius + ball.w))) / tick_seconds;
        if (holds || pushes) most = max(most, min(strength(pointer, ball.w) * float(world.substeps), wanted));
    }
    return min(most, top_pointer_speed);
}

void note_level(int counter, int level) {
    uint bit = 1U << level;
    if ((imageLoad(counters_rw, counter).x & bit) == 0U) imageAtomicOr(counters_rw, counter, bit);
}

bool is_pinned(uint id) {
    return texelFetch(motions, int(id) * twist_texels).w == 0.0;
}

float travel_of(uint id, vec4 ball) {
    float own = length(FETCH_TWIST(motions, id).linear);
    float gained = length(world.gravity) * tick_seconds + speed_from_pointers(id, ball);
    gained += uintBitsToFloat(texelFetch(hit_speeds, int(id)).x);
    // A constraint acts on any pair before it touches, so only a short reach turns that off.
    bool looks_ahead = world.ccd != world_ccd_off || world.response != world_response_constraint;
    return looks_ahead ? (own + (is_pinned(id) ? 0.0 : gained)) * tick_seconds : 0.0;
}

void put(uint thing, vec3 centre, float reach, bool can_move) {
    imageStore(moves_rw, int(thing), vec4(imageLoad(moves_rw, int(thing)).xyz, reach));
    int level = level_of(reach);
    ivec3 cell = cell_of(centre, level);
    uint next = imageAtomicExchange(cell_heads_rw, bucket_of(cell, level), thing + 1U);
    imageStore(cell_links_rw, int(thing), uvec4(next, mark_of(cell, level), floatBitsToUint(reach), 0));
    note_level(counter_levels, level);
    if (can_move) note_level(is_asleep(status_of(thing)) ? counter_sleeping_levels : counter_moving_levels, level);
    if (LINKS == 1 && !is_of_largest_group(thing)) note_level(counter_foreign_levels, level);
}

// The radius that it is given is how far from its core it may touch something.
void put_segment(uint thing) {
    Segment segment = segment_at(thing);
    if (is_gone(segment.link)) return;
    vec4 a = imageLoad(positions_rw, int(segment.ends.x));
    vec4 b = imageLoad(positions_rw, int(segment.ends.y));
    float girth = segment.radius * (1.0 + world.margin) + max(travel_of(segment.ends.x, a), travel_of(segment.ends.y, b));
    vec3 centre = 0.5 * (a.xyz + b.xyz);
    imageStore(positions_rw, int(thing), vec4(centre, girth));
    put(thing, centre, 0.5 * distance(a.xyz, b.xyz) + girth, !is_pinned(segment.ends.x) || !is_pinned(segment.ends.y));
}

void main() {
    uint id;
    if (!take_from_grid(invocation_index(), id)) return;
    if (is_segment(id)) put_segment(id);
    if (!is_present(status_of(id))) return;
    vec4 ball = imageLoad(positions_rw, int(id));
    put(id, ball.xyz, ball.w * (1.0 + world.margin) + travel_of(id, ball), !is_pinned(id));
}
