// Moves each point out of the pushing pointers and the colliders.
#pragma reads positions statuses materials colliders slabs pointers
#pragma writes moves
#pragma variant CURVES  // a collider is hollow, or spins
#include "world/pbd/point.glsl"
#include "world/pbd/friction.glsl"

// How far the collider took, in this step, what lay at that place as the step began.
vec3 carried(Collider collider, vec3 place) {
    vec3 shift = collider.velocity.xyz * substep;
    vec3 arm = spatial(place - collider.pivot.xyz + shift);
    return CURVES == 1 ? shift + (rotated(turned(vec4(0, 0, 0, 1), collider.spin.xyz * substep), arm) - arm) : shift;
}

// The way out for each metre of depth. In a hollow, the normal of the step's end points a little backwards, and
// would brake a point that slides round. That of the start does not.
vec3 way_out(Collider collider, vec3 place, vec3 normal) {
    if (CURVES == 0 || collider.pivot.w != shape_hollow) return normal;
    vec3 first = surface_of(advanced(collider, -substep), place).normal;
    return dot(first, normal) > 0.9 ? first / dot(first, normal) : normal;
}

vec3 pushed_out(int id, vec4 ball, vec3 move, uint index) {
    Collider collider = advanced(collider_at(index), elapsed);
    vec3 from_pivot = spatial(ball.xyz - collider.pivot.xyz + move);
    Surface surface = surface_from_pivot(collider, from_pivot);
    float depth = max(ball.w - surface.distance, 0.0);
    if (depth > 0.0 && exposure(index, ball, move, elapsed) == 0.0) depth = 0.0;
    move += way_out(collider, ball.xyz, surface.normal) * depth;
    return spatial(move - undone_by_friction(uvec2(id, ball_total + index), move - carried(collider, ball.xyz), surface.normal, depth));
}

void main() {
    int id;
    if (!take_point(id)) return;
    vec4 ball = texelFetch(positions, id);
    vec4 move = imageLoad(moves_rw, id);
    if (move.w == 0.0) return;
    for (int i = 0; i < int(pointer_total); ++i) {
        Pointer pointer = pointer_at(i);
        Surface surface = round_surface(spatial(ball.xyz + move.xyz - place_of(pointer)),
                                        pointer.radius + ball.w, vec3(0, 1, 0));
        // A pointer that comes down on a point eases it out, since all of a move becomes velocity.
        float wanted = (max(dot(pointer.travel, surface.normal), 0.0) + 0.1 * pointer.radius) * substep / tick_seconds;
        float push = min(-surface.distance, wanted - dot(move.xyz, surface.normal));
        if (pointer.use == pointer_pushes) move.xyz += surface.normal * max(push, 0.0);
    }
    for (int word = 0; word < collider_words(); ++word) {
        for (uint near = colliders_near(ball.xyz + move.xyz, ball.w, word); near != 0U; near &= near - 1U) {
            move.xyz = pushed_out(id, ball, move.xyz, uint(32 * word + findLSB(near)));
        }
    }
    imageStore(moves_rw, id, move);
}
