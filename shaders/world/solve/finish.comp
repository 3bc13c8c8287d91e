// Ends a slice: folds each ball's travel into its position, and turns it by its spin. At the tick's end it counts
// the ball's still ticks.
#pragma reads motions launches used_colours overflow_counts awake ties
#pragma writes positions moves orientations statuses travels travel_limits
#include "world/awake.glsl"
#include "world/colliders.glsl"
#include "world/ties.glsl"

uniform usamplerBuffer used_colours;
uniform usamplerBuffer overflow_counts;
layout(rgba32f) uniform imageBuffer positions_rw;
layout(rgba32f) uniform imageBuffer moves_rw;
layout(rgba32f) uniform imageBuffer orientations_rw;
layout(rgba32f) uniform imageBuffer travels_rw;
layout(r32f) uniform imageBuffer travel_limits_rw;
layout(r32ui) uniform uimageBuffer statuses_rw;
uniform float seconds;  // of this slice
uniform bool ends_tick;

// A crowd or a cloth trembles where it lies. A lone ball that moves is coasting, swinging, or starting down a slope.
float still_speed(uint id) {
    uint overflow = texelFetch(overflow_counts, int(id)).x;
    uint neighbours = uint(bitCount(texelFetch(used_colours, int(id)).x)) + (overflow & ~overflow_has_solids) + (overflow >> 31);
    return world.sleep_speed * (neighbours >= 2U || tie_of(id).y > 2U ? 1.0 : 0.02);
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
    // What is left of its reach and of its limit.
    imageStore(moves_rw, int(id), vec4(remainder, move.w - length(travel)));
    imageStore(travel_limits_rw, int(id), imageLoad(travel_limits_rw, int(id)) - length(travel));
    if (slice_start > 0.0) travel += imageLoad(travels_rw, int(id)).xyz;
    imageStore(travels_rw, int(id), vec4(travel, 0));

    Twist motion = FETCH_TWIST(motions, id);
    imageStore(orientations_rw, int(id), normalize(turned(imageLoad(orientations_rw, int(id)), motion.angular * seconds)));

    // Travel counts too, since a ball that is pushed out of an overlap moves without any velocity.
    float speed = max(length(motion.linear), length(travel) / tick_seconds);
    uint status = imageLoad(statuses_rw, int(id)).x;
    if ((status & status_waking) != 0U) status &= status_present | status_sleepless;
    bool may_sleep = world.sleep && (status & status_sleepless) == 0U;
    bool is_still = may_sleep && max(speed, length(motion.angular) * ball.w) <= still_speed(id);
    // A grain this slow cannot climb out from between its neighbours, though it may rattle there for ever.
    bool is_slow = is_still || (may_sleep && speed <= 8.0 * world.sleep_speed && 2.0 * ball.w < finest_cell);
    uint counts = counted(status, status_still_shift, is_still) | counted(status, status_slow_shift, is_slow);
    imageStore(statuses_rw, int(id), uvec4(ends_tick ? (status & status_flags) | counts : status));
}
