// The pointers, and how hard they may act on a ball.
#include "world/world.glsl"

uniform samplerBuffer pointers;

struct Pointer {
    vec3 last;
    vec3 travel;
    float radius;
    float use;
};

Pointer pointer_at(int index) {
    vec4 last = texelFetch(pointers, 2 * index);
    vec4 present = texelFetch(pointers, 2 * index + 1);
    return Pointer(last.xyz, present.xyz - last.xyz, last.w, present.w);
}

float distance_to_path(vec3 point, vec3 start, vec3 travel) {
    return distance(point, start + travel * nearest_share(point - start, travel));
}

bool sweeps(Pointer pointer, vec3 centre, float reach) {
    return distance_to_path(centre, pointer.last, pointer.travel) < pointer.radius + reach;
}

// The most speed that a pointer gives a ball in one substep. A row of balls across the pointer's radius then gets
// a tenth of a radius per substep squared in all. A contact holds that at a third of a radius, so a pointer
// cannot press balls through a wall. It is always enough to lift a ball.
float strength(Pointer pointer, float radius) {
    return max(0.1 / max(0.5 * pointer.radius / radius, 2.0) * radius / substep, 2.0 * length(world.gravity) * substep);
}
