// Each ball's own noise.
#include "shared/noise.glsl"
#include "three_balls/balls.glsl"

uniform uint whole_turns;
uniform float turn_fraction;

vec3 white_path() {
    return arena * smooth_path(substream(uint(seed), white_ball), whole_turns, turn_fraction);
}

// Where a coloured ball is held after that many pulses.
vec3 held_position(uint id, uint pulses) {
    return arena * white_noise3(substream(uint(seed), id), pulses);
}
