// Samples where each ball is held: at the start, and on a pulse, which also zeroes the accumulators.
#pragma writes balls
layout(local_size_x = 4) in;

#include "three_balls/paths.glsl"

layout(std430) restrict buffer Balls { Ball balls[ball_count]; };

uniform bool pulse;
uniform uint pulses;

void main() {
    uint id = gl_LocalInvocationIndex;
    if (id >= ball_count || (pulse && id == white_ball)) return;
    Ball ball = balls[id];
    ball.held.xyz = id == white_ball ? white_path() : held_position(id, pulses);
    if (pulse) ball.accumulator = vec4(0);
    ball.position = ball.held + ball.accumulator;
    balls[id] = ball;
}
