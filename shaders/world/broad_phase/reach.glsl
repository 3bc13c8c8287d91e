// How far a ball may go in a slice of a tick.
#pragma variant POINTERS  // a pointer is down
#include "world/pointers.glsl"
#include "world/solids.glsl"

uniform samplerBuffer grips;

float speed_from_pointers(uint id, vec4 ball) {
    float most = 0.0;
    for (int i = 0; i < POINTERS * int(pointer_total); ++i) {
        Pointer pointer = pointer_at(i);
        bool holds = texelFetch(grips, int(id)).w == float(i + 1);
        bool pushes = pointer.use == pointer_pushes && sweeps(pointer, ball.xyz, ball.w);
        float lag = distance(pointer.last + texelFetch(grips, int(id)).xyz, ball.xyz);
        float wanted = (length(pointer.travel) + (holds ? 0.5 * lag : 0.1 * (pointer.radius + ball.w))) / tick_seconds;
        if (holds || pushes) most = max(most, min(strength(pointer, ball.w) * slice_seconds / substep, wanted));
    }
    return min(most, top_pointer_speed);
}

// With what gravity and the pointers will add to its speed, and a hit that adds `by_hit`.
float travel_of(uint id, vec4 ball, float by_hit) {
    float own = length(FETCH_TWIST(motions, id).linear);
    float gained = (length(world.gravity) + greatest_force) * slice_seconds + speed_from_pointers(id, ball) + by_hit;
    // A constraint acts on any pair before it touches, so only a short reach turns that off.
    bool looks_ahead = world.ccd != world_ccd_off || world.response != world_response_constraint;
    return looks_ahead ? (own + (can_move(id) ? gained : 0.0)) * slice_seconds : 0.0;
}
