// Moves each point out of the pushing hands and the colliders.
#include "pbd/point.glsl"

// Friction takes back the slip of this step, as far as the push allows.
vec3 pushed_out(int id, vec4 ball, vec3 move, uint index) {
    Collider collider = advanced(collider_at(index), elapsed);
    vec3 from_pivot = spatial(ball.xyz - collider.pivot.xyz + move);
    Surface surface = surface_from_pivot(collider, from_pivot);
    float depth = max(ball.w - surface.distance, 0.0);
    vec3 slip = move - velocity_at(collider, from_pivot) * substep;
    slip -= surface.normal * dot(slip, surface.normal);
    vec2 friction = material_between(uvec2(id, ball_total + index)).xy;
    bool sticks = length(slip) <= max(friction.x, friction.y) * depth;
    return spatial(move + surface.normal * depth - (sticks ? slip : at_most(slip, friction.x * depth)));
}

void main() {
    int id;
    if (!take_point(id)) return;
    vec4 ball = texelFetch(positions, id);
    vec4 move = imageLoad(moves_rw, id);
    if (move.w == 0.0) return;
    for (int i = 0; i < int(hand_total); ++i) {
        Hand hand = hand_at(i);
        Surface surface = round_surface(spatial(ball.xyz + move.xyz - place_of(hand)), hand.radius + ball.w, vec3(0, 1, 0));
        // A hand that comes down on a point eases it out, since all of a move becomes velocity.
        float wanted = (max(dot(hand.travel, surface.normal), 0.0) + 0.1 * hand.radius) * substep / tick_seconds;
        float push = min(-surface.distance, wanted - dot(move.xyz, surface.normal));
        if (hand.use == hand_pushes) move.xyz += surface.normal * max(push, 0.0);
    }
    for (int word = 0; word < collider_words(); ++word) {
        for (uint near = colliders_near(ball.xyz + move.xyz, ball.w, word); near != 0U; near &= near - 1U) {
            move.xyz = pushed_out(id, ball, move.xyz, uint(32 * word + findLSB(near)));
        }
    }
    imageStore(moves_rw, id, move);
}
