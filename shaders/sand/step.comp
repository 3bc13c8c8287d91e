// One tick of the sand: runs the stages of stages.glsl for each grain.
#pragma reads grains near_strokes strokes forces
#pragma writes offsets steps
#pragma variant DIRECTED  // there is inertia, a curve, a release, a force or a fling
#pragma variant ONE_PUSH  // each pointer pushes once; without MANY there is at most one, and no loop
#pragma variant MANY      // so many pointers that a grain looks up the ones near it
layout(local_size_x = 256) in;

#include "sand/half_float.glsl"
#include "sand/stages.glsl"
#include "sand/strokes.glsl"
#include "shared/invocation.glsl"

layout(std430) restrict readonly buffer Grains { Grain grains[]; };
layout(std430) restrict buffer Offsets { vec2 offsets[]; };

// A grain this near home, as a share of the field, is put there. It is far below a pixel.
const float snap_share = 1e-6;

// One push of a pointer on a grain: move * mask.
vec2 push(vec2 d, float grain_radius, float pointer_radius) {
    float clearance = gap(d, grain_radius, pointer_radius);
    return displacement(d, clearance) * collision_mask(clearance);
}

// All of a stroke's pushes on one grain, each from where the last one left it. The pushes before the
// pointer arrives and after it has passed are masked anyway, so they are not run.
vec2 sweep(Stroke stroke, vec2 position, float radius, uint id) {
    float reach = radius + stroke.radius;
    vec2 to_end = stroke.end - position;
    float along = dot(to_end, stroke.heading);
    float aside = to_end.x * stroke.heading.y - to_end.y * stroke.heading.x;
    float half_chord = sqrt(max(reach * reach - aside * aside, 0.0));

    // Pushes are counted down, so that the last, number 0, is exactly at the stroke's end.
    float remaining = min(floor((along + half_chord) / stroke.stride) + 1.0, float(stroke.pushes - 1U));
    vec2 moved = vec2(0);
    bool near = abs(aside) < reach && along - half_chord < float(stroke.pushes) * stroke.stride;
    while (near && remaining >= 0.0) {
        vec2 d = towards_pointer(stroke.end - stroke.heading * (remaining * stroke.stride), position + moved, id);
        vec2 move = push(d, radius, stroke.radius);
        moved += move;
        near = move != vec2(0) || dot(d, stroke.heading) < 0.0;
        remaining -= 1.0;
    }
    return moved;
}

#if MANY
uniform usamplerBuffer near_strokes;  // for each cell, a bit for each stroke that may reach a grain in it
uniform vec2 grid_corner;
uniform vec2 cells_per_unit;
uniform float widest_grain;  // that the grid allows for

uvec2 strokes_near(vec2 position, float radius) {
    ivec2 cell = ivec2(clamp((position - grid_corner) * cells_per_unit, 0.0, float(stroke_cells - 1U)));
    return radius > widest_grain ? uvec2(~0U) : texelFetch(near_strokes, cell.y * int(stroke_cells) + cell.x).xy;
}
#endif

vec2 masked_move(vec2 position, float radius, uint id) {
#if ONE_PUSH && !MANY
    return push(towards_pointer(strokes[0].end, position, id), radius, strokes[0].radius) * float(stroke_count);
#elif MANY
    // In their order, as below. Each may have pushed the grain within reach of a later one.
    vec2 moved = vec2(0);
    uvec2 later = uvec2(~0U);
    for (;;) {
        uvec2 near = strokes_near(position + moved, radius) & later;
        uint i = near.x != 0U ? uint(findLSB(near.x)) : near.y != 0U ? 32U + uint(findLSB(near.y)) : max_strokes;
        if (i >= stroke_count) return moved;
        later = i < 32U ? uvec2(~1U << i, ~0U) : uvec2(0, ~1U << (i - 32U));
#if ONE_PUSH
        moved += push(towards_pointer(strokes[i].end, position + moved, id), radius, strokes[i].radius);
#else
        moved += sweep(strokes[i], position + moved, radius, id);
#endif
    }
#else
    vec2 moved = vec2(0);
    for (uint i = 0U; i < stroke_count; ++i) moved += sweep(strokes[i], position + moved, radius, id);
    return moved;
#endif
}

#if DIRECTED
#include "sand/direction.glsl"
#endif

void main() {
    uint id = invocation_index();
    if (id >= uint(sand.count)) return;
    vec2 rest = grains[id].rest;
    float radius = grains[id].radius;
    vec2 offset = offsets[id];

    vec2 move = masked_move(rest + offset, radius, id);
    bool flowing_home = move == vec2(0) && sand.restore_rate > 0.0;
#if DIRECTED
    offset = directed_offset(id, rest, offset, move, flowing_home);
#else
    offset = feedback_accumulation(offset, move, restoration(offset));
#endif
    if (flowing_home && max(abs(offset.x), abs(offset.y)) < snap_share * min(sand.size.x, sand.size.y)) {
        offset = vec2(0);
    }
    if (sand.precision_ == 16) offset = round_to_half(rest + offset) - rest;
    offsets[id] = offset;
}
