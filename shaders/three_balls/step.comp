// One tick of the three balls. Contact is judged on the positions of the tick that is being left, so a
// push shows one tick after the touch.
#pragma writes balls
layout(local_size_x = 4) in;

#include "three_balls/paths.glsl"

layout(std430) restrict buffer Balls { Ball balls[ball_count]; };

uniform bool in_hand;
uniform vec3 hand;

const float flash_fade = 1.0 / 24.0;  // per tick
const float hand_fade = 0.96;         // the share of the hand's offset that is left after a tick

bool touches(vec3 from_white) {
    return length(from_white) <= three_balls.white_radius + three_balls.ball_radius;
}

// One step away from the white ball. A ball at its very centre leaves along an axis of its own.
vec3 push(vec3 from_white, uint id) {
    bool centred = dot(from_white, from_white) < 1e-30;
    return three_balls.push_step * (centred ? vec3(equal(uvec3(id), uvec3(1, 2, 3))) : normalize(from_white));
}

Ball step_coloured(Ball ball, vec3 white_position, uint id) {
    vec3 from_white = ball.position.xyz - white_position;
    ball.flash = max(ball.flash - flash_fade, 0.0);
    if (touches(from_white)) {
        ball.accumulator.xyz += push(from_white, id);
        ball.flash = 1.0;
        ++ball.pushes;
    }
    ball.position = ball.held + ball.accumulator;
    return ball;
}

// The white ball follows its path or the hand, and glides back to the path when it is let go.
Ball step_white(Ball ball) {
    ball.held.xyz = white_path();
    ball.accumulator *= length(ball.accumulator) > 1e-6 ? hand_fade : 0.0;
    if (in_hand) ball.accumulator.xyz = hand - ball.held.xyz;
    ball.position.xyz = in_hand ? hand : ball.held.xyz + ball.accumulator.xyz;
    return ball;
}

shared vec3 white_position;

void main() {
    uint id = min(gl_LocalInvocationIndex, ball_count - 1U);
    Ball ball = balls[id];
    if (id == white_ball) white_position = ball.position.xyz;
    memoryBarrierShared();
    barrier();
    balls[id] = id == white_ball ? step_white(ball) : step_coloured(ball, white_position, id);
}
