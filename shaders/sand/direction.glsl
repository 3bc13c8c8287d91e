// What a directed scene adds to the sand's rule.
#include "sand/stages.glsl"
#include "shared/forces.glsl"

// xy: each grain's last step. zw: what a silhouette has thrown it with, for each tick.
layout(std430) restrict buffer Steps { vec4 steps[]; };

const float sand_tick_seconds = 1.0 / 60.0;
const float kept_of_throw = 0.92;

// It comes as near to home as it would in a straight line, but goes round a little too.
vec2 curved_restoration(vec2 offset, uint id) {
    float turn = sand.curve * sand.restore_rate * (0.7 + 0.3 * white_noise(0x435256U, id));
    vec2 nearer = offset + restoration(offset);
    return restoration(offset) + nearer * (cos(turn) - 1.0) + vec2(-nearer.y, nearer.x) * sin(turn);
}

// `may_snap` stays true only if nothing else moves the grain.
vec2 directed_offset(uint id, vec2 rest, vec2 offset, vec2 move, inout bool may_snap) {
    vec4 last = steps[id];
    bool is_loose = is_released(rest, id);
    vec2 drift = force_at(id, vec3(rest + offset, 0), is_loose, sand_tick_seconds, true).xy * sand_tick_seconds;
    vec2 own = move + drift + sand.inertia * last.xy;
    vec2 restore = is_loose ? vec2(0) : curved_restoration(offset, id);
    may_snap = may_snap && !is_loose && drift == vec2(0);
    // The smallest floats are slow, and never reach zero.
    vec4 next = vec4(own + restore, last.zw * kept_of_throw);
    steps[id] = mix(next, vec4(0), lessThan(abs(next), vec4(1e-12)));
    return feedback_accumulation(offset, own + last.zw, restore);
}
