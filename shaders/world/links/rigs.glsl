// Where a rig carries a place.
#include "world/colliders.glsl"
#include "world/ties.glsl"

uniform samplerBuffer rigs;

uint rig_of(uint ball) {
    return texelFetch(ties, int(ball)).w >> tie_rig_shift;
}

Pose pose_of(uint rig, bool at_end) {
    int first = 6 * int(rig) + (at_end ? 3 : 0);
    return Pose(texelFetch(rigs, first), texelFetch(rigs, first + 1), texelFetch(rigs, first + 2));
}

vec3 carried_by(Pose pose, vec3 place) {
    return pose.pivot.xyz + rotated(pose.turn, place - pose.pivot.xyz) + pose.shift.xyz;
}

vec3 carried_back(Pose pose, vec3 place) {
    return pose.pivot.xyz + rotated(inverse_of(pose.turn), place - pose.shift.xyz - pose.pivot.xyz);
}
