// Ends a tick: folds each ball's travel into its position, turns it by its spin, and watches for a blow-up.
layout(local_size_x = 64) in;

#include "shared/invocation.glsl"
#include "world/world.glsl"

uniform samplerBuffer motions;
layout(rgba32f) uniform imageBuffer positions_rw;
layout(rgba32f) uniform imageBuffer moves_rw;
layout(rgba32f) uniform imageBuffer orientations_rw;  // quaternions
layout(r32ui) uniform uimageBuffer faults_rw;
uniform vec3 lowest;
uniform vec3 highest;

vec4 turned(vec4 q, vec3 turn) {
    float angle = length(turn);
    vec4 by = vec4(turn * (angle > 1e-6 ? sin(0.5 * angle) / angle : 0.5), cos(0.5 * angle));
    return normalize(vec4(by.w * q.xyz + q.w * by.xyz + cross(by.xyz, q.xyz), by.w * q.w - dot(by.xyz, q.xyz)));
}

void main() {
    uint id = invocation_index();
    if (id >= ball_total) return;
    vec4 ball = imageLoad(positions_rw, int(id));
    vec4 move = imageLoad(moves_rw, int(id));
    // What the sum rounds away stays in the travel, so a slow ball far from the origin still moves.
    precise vec3 centre = ball.xyz + move.xyz;
    precise vec3 remainder = move.xyz - (centre - ball.xyz);
    // A ball that was struck hard during the tick has no contact yet with a wall that was out of its reach.
    imageStore(positions_rw, int(id), vec4(spatial(clamp(centre, lowest, highest)), ball.w));
    imageStore(moves_rw, int(id), vec4(remainder, move.w));

    Twist motion = FETCH_TWIST(motions, id);
    imageStore(orientations_rw, int(id), turned(imageLoad(orientations_rw, int(id)), motion.angular / float(world.tick_rate)));
    // By its bits, since a compiler may assume that no number is NaN.
    uint size = floatBitsToUint(dot(abs(centre) + abs(motion.linear) + abs(motion.angular), vec3(1)));
    if ((size & 0x7FFFFFFFU) > floatBitsToUint(1e15)) imageAtomicMax(faults_rw, fault_blow_up, 1U);
}
