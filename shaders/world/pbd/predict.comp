// Starts a step: where inertia, its goal and gravity take each point.
#pragma reads positions motions statuses grips colliders slabs pointers ties goals rigs
#pragma writes moves
#pragma variant CLEAR  // the scene has no collider and no rig
#include "world/links/rigs.glsl"
#include "world/pbd/point.glsl"

uniform samplerBuffer goals;
uniform samplerBuffer grips;

// For a share that is given per tick.
float per_step(float share) {
    return world.substeps == 1 || share == 0.0 ? share : pow(share, 1.0 / float(world.substeps));
}

vec3 predicted(vec3 velocity, float inverse_mass, vec4 to_goal, float elasticity) {
    vec3 move = per_step(1.0 - pbd.damping) * exp(-world.air_drag * substep) * velocity * substep;
    // A pull that took it past the goal would soon blow up.
    move += min(substep * substep * elasticity * inverse_mass, 1.0) * (to_goal.xyz - move) + substep * substep * world.gravity;
    move *= per_step(1.0 - pbd.keep);
    return to_goal.w == 1.0 ? move : mix(to_goal.xyz, move, per_step(to_goal.w));
}

// Follows a fast point's path, and stops its approach half a radius into a collider. Without this it could
// land on the far side.
vec3 swept(vec4 ball, vec3 move, uint index) {
    Collider collider = advanced(collider_at(index), elapsed - substep);
    vec3 carried = velocity_at(collider, ball.xyz - collider.pivot.xyz) * substep;
    vec3 path = move - carried;
    if (length(path) < 0.5 * ball.w) return move;
    float done = 0.0;
    for (int i = 0; i < 8; ++i) {
        Surface surface = surface_of(collider, ball.xyz + path * done);
        float closing = -dot(path, surface.normal);
        float room = max(surface.distance - 0.5 * ball.w, 0.0);
        if (closing * (1.0 - done) <= room) break;
        bool is_there = room < 0.5 * ball.w && exposure(index, ball, move * done, elapsed - substep * (1.0 - done)) > 0.0;
        if (is_there || i == 7) return move + surface.normal * (closing * (1.0 - done) - room);
        if (room == 0.0) break;  // so what covers it is in the way, and stops the point
        done += max(room - 0.25 * ball.w, 0.25 * ball.w) / closing;
    }
    return move;
}

void main() {
    int id;
    if (!take_point(id)) return;
    vec4 ball = texelFetch(positions, id);
    vec4 motion = texelFetch(motions, id * twist_texels);
    vec4 to_goal = vec4(0, 0, 0, 1);
    bool has_goal = id < int(tied_total) && texelFetch(goals, id).w >= 0.0;
    if (has_goal) {
        vec4 goal = texelFetch(goals, id);
        uint rig = rig_of(uint(id));
        vec3 now = mix(carried_by(pose_of(rig, false), goal.xyz), carried_by(pose_of(rig, true), goal.xyz),
                       elapsed / tick_seconds);
        to_goal = vec4((CLEAR == 1 ? goal.xyz : now) - ball.xyz, goal.w);
    }
    vec3 move = pbd.converge ? vec3(0) : predicted(motion.xyz, motion.w, to_goal, has_goal ? pbd.elasticity : 0.0);
    vec4 grip = texelFetch(grips, id);
    if (grip.w > 0.0) move = at_most(place_of(pointer_at(int(grip.w) - 1)) + grip.xyz - ball.xyz, top_pointer_speed * substep);
    move = spatial(motion.w > 0.0 ? move : motion.xyz * substep);

    bool is_fixed = motion.w == 0.0 || to_goal.w == 0.0;
    for (int word = 0; CLEAR == 0 && !is_fixed && word < collider_words(); ++word) {
        for (uint near = colliders_near(ball.xyz, ball.w + length(move), word); near != 0U; near &= near - 1U) {
            move = swept(ball, move, uint(32 * word + findLSB(near)));
        }
    }
    // A held point is all but immovable: colliders still stop it, and links do not.
    imageStore(moves_rw, id, vec4(move, is_fixed ? 0.0 : grip.w > 0.0 ? 1e-6 * motion.w : motion.w));
}
