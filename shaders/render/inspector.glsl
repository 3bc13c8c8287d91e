// Colours a grain by one stage of its next tick, under the nearest pointer as it stands.
// The colours and ranges come from src/render/stage_legend.cpp.
#include "render/ramp.glsl"
#include "sand/stages.glsl"
#include "sand/strokes.glsl"

uniform vec2 legend_range;
uniform vec3 zero_colour;

// Here the ramp's four colours stand for right, up, left and down.
vec3 compass_colour(vec2 vector) {
    vec2 share = abs(vector) / max(max(abs(vector.x) + abs(vector.y), legend_range.y), 1e-20);
    return zero_colour * (1.0 - share.x - share.y) + (vector.x > 0.0 ? ramp[0] : ramp[2]) * share.x +
           (vector.y > 0.0 ? ramp[1] : ramp[3]) * share.y;
}

vec3 stage_colour(vec2 position, vec2 offset, float radius, uint id) {
    float least_gap = 1e20;
    vec2 move = vec2(0);
    for (uint i = 0U; i < stroke_count; ++i) {
        vec2 d = towards_pointer(strokes[i].end, position, id);
        float clearance = gap(d, radius, strokes[i].radius);
        if (clearance < least_gap) {
            least_gap = clearance;
            move = displacement(d, clearance);
        }
    }
    switch (view.stage) {
        case view_stage_gap: return ramp_colour((least_gap - legend_range.x) / (legend_range.y - legend_range.x));
        case view_stage_mask: return collision_mask(least_gap) > 0.0 ? ramp[3] : ramp[0];
        case view_stage_displacement: return compass_colour(move);
        default: return compass_colour(restoration(offset));
    }
}
