// The pointers, and how hard they may act on a ball.
#include "world/world.glsl"

uniform samplerBuffer hands;  // two texels each: the last place and the radius, then the present place and the use
uniform uint hand_total;
uniform float top_hand_speed;

struct Hand {
    vec3 last;
    vec3 travel;
    float radius;
    float use;
};

Hand hand_at(int index) {
    vec4 last = texelFetch(hands, 2 * index);
    vec4 present = texelFetch(hands, 2 * index + 1);
    return Hand(last.xyz, present.xyz - last.xyz, last.w, present.w);
}

float distance_to_path(vec3 point, vec3 start, vec3 travel) {
    return distance(point, start + travel * nearest_share(point - start, travel));
}

bool sweeps(Hand hand, vec3 centre, float reach) {
    return distance_to_path(centre, hand.last, hand.travel) < hand.radius + reach;
}

// The most speed that a hand gives a ball in one substep. A row of balls across the hand's radius then gets
// a tenth of a radius per substep squared in all. A contact holds that at a third of a radius, so a hand
// cannot press balls through a wall. It is always enough to lift a ball.
float strength(Hand hand, float radius) {
    return max(0.1 / max(0.5 * hand.radius / radius, 2.0) * radius / substep, 2.0 * length(world.gravity) * substep);
}
