// What the three balls' kernels and their picture share.
#include "parameters"
#include "shared/layouts.glsl"

// Half the size of the box that the noises fill. It is small enough for a push every few seconds.
const vec3 arena = vec3(0.85, 0.6, 0.85);

float radius_of(uint id) {
    return id == white_ball ? three_balls.white_radius : three_balls.ball_radius;
}
