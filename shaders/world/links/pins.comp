// Gives each pin the velocity that takes it, in this tick, to where its rig or a pointer wants it.
#pragma reads report positions moves grips pointers ties rigs
#pragma writes motions goals
layout(local_size_x = 64) in;

#include "world/links/rigs.glsl"
#include "shared/invocation.glsl"
#include "world/pointers.glsl"

uniform samplerBuffer grips;
layout(rgba32f) uniform imageBuffer motions_rw;
layout(rgba32f) uniform imageBuffer goals_rw;

void main() {
    int id = int(invocation_index());
    if (id >= int(tied_total) || is_stalled() || imageLoad(motions_rw, id * twist_texels).w > 0.0) return;
    vec3 place = texelFetch(positions, id).xyz + texelFetch(moves, id).xyz;
    vec4 grip = texelFetch(grips, id);
    vec4 goal = imageLoad(goals_rw, id);
    Pose pose = pose_of(rig_of(uint(id)), true);
    vec3 travel = rig_of(uint(id)) != 0U ? carried_by(pose, goal.xyz) - place : vec3(0);
    if (grip.w > 0.0) {
        Pointer pointer = pointer_at(int(grip.w) - 1);
        travel = at_most(pointer.last + pointer.travel + grip.xyz - place, top_pointer_speed * tick_seconds);
        imageStore(goals_rw, id, vec4(carried_back(pose, place + travel), goal.w));
    }
    imageStore(motions_rw, id * twist_texels, vec4(spatial(travel) / tick_seconds, 0));
}
