// What the kernels of the three simple responses share: carrying out a Reaction. They define WRITES_MOVES.
#include "world/solve/apply.glsl"
#include "world/solve/impact.glsl"
#include "world/responses.glsl"

// A ball whose velocity changes `seconds` into the substep is shifted back by what that would add to the
// part before, since the move that follows takes the new velocity for the whole substep.
void react_on(uint ball, Body body, float side, vec3 normal, Reaction reaction, float seconds) {
    if (body.inverse_mass == 0.0) return;
    Twist change = response(body, side, normal, reaction.impulse);
    vec3 shift = reaction.shift * side * body.inverse_mass - change.linear * seconds;
    change_motion(ball, body, change);
    if (shift == vec3(0)) return;
#if OVERFLOW_GROUP
    add_to_sum(ball, jacobi_shift, shift / substep);
#else
    imageStore(moves_rw, int(ball), move_of(ball) + vec4(shift, 0));
#endif
}

void react(uint slot, uvec2 ids, Contact c, Reaction reaction, float seconds) {
    record(slot, c.normal, reaction.impulse.linear);
    react_on(ids.x, c.a, 1.0, c.normal, reaction, seconds);
    react_on(second_ball(ids), c.b, -1.0, c.normal, reaction, seconds);
}
