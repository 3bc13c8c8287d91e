// Ends a tick: folds each ball's travel into its position, turns it by its spin, and counts its still ticks.
#pragma reads motions launches used_colours overflow_counts awake
#pragma writes positions moves orientations statuses travels
#include "world/awake.glsl"
#include "world/colliders.glsl"
#include "world/pairs.glsl"

uniform usamplerBuffer used_colours;
uniform usamplerBuffer overflow_counts;
layout(rgba32f) uniform imageBuffer positions_rw;
layout(rgba32f) uniform imageBuffer moves_rw;
layout(rgba32f) uniform imageBuffer orientations_rw;
layout(rgba32f) uniform writeonly imageBuffer travels_rw;
layout(r32ui) uniform uimageBuffer statuses_rw;

// A crowd trembles where it lies. A lone ball that moves is coasting, or starting down a slope.
float still_speed(uint id) {
    uint coloured = texelFetch(used_colours, int(id)).x & ((1U << ball_colours) - 1U);
    bool in_crowd = uint(bitCount(coloured)) + texelFetch(overflow_counts, int(id)).x >= 2U;
    return world.sleep_speed * (in_crowd ? 1.0 : 0.02);
}

uint counted(uint status, uint shift, bool goes_on) {
    return goes_on ? min((status >> shift & status_most_ticks) + 1U, status_most_ticks) << shift : 0U;
}

void main() {
    uint id;
    if (!take_awake_ball(id)) return;
    vec4 ball = imageLoad(positions_rw, int(id));
    vec4 move = imageLoad(moves_rw, int(id));
    // What the sum rounds away stays in the travel, so a slow ball far from the origin still moves.
    precise vec3 centre = ball.xyz + move.xyz;
    precise vec3 travel = centre - ball.xyz;
    precise vec3 remainder = move.xyz - travel;
    // With continuous detection off, only this keeps a fast ball within the bounds.
    imageStore(positions_rw, int(id), vec4(spatial(clamp(centre, bounds_low.xyz, bounds_high.xyz)), ball.w));
    imageStore(moves_rw, int(id), vec4(remainder, move.w));
    imageStore(travels_rw, int(id), vec4(travel, 0));

    Twist motion = FETCH_TWIST(motions, id);
    imageStore(orientations_rw, int(id), normalize(turned(imageLoad(orientations_rw, int(id)), motion.angular * tick_seconds)));

    // Travel counts too, since a ball that is pushed out of an overlap moves without any velocity.
    float speed = max(length(motion.linear), length(travel) / tick_seconds);
    uint status = imageLoad(statuses_rw, int(id)).x;
    bool may_sleep = world.sleep && (status & status_sleepless) == 0U;
    bool is_still = may_sleep && max(speed, length(motion.angular) * ball.w) <= still_speed(id);
    // A grain this slow cannot climb out from between its neighbours, though it may rattle there for ever.
    bool is_slow = is_still || (may_sleep && speed <= 8.0 * world.sleep_speed && 2.0 * ball.w < finest_cell);
    uint counts = counted(status, status_still_shift, is_still) | counted(status, status_slow_shift, is_slow);
    imageStore(statuses_rw, int(id), uvec4((status & status_flags) | counts));
}
