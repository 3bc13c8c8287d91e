// Where a fixed body is. The host gives its drive at each tick's start, so no error builds up.
#include "world/rigid/body.glsl"

struct Driven {
    vec3 pivot;  // at the tick's start
    vec3 offset;  // of its centre, from there
    vec4 turn;
    Twist motion;
};

Driven driven(uint body, float seconds) {
    Collider drive = drive_of(body);
    vec4 turn = turned(drive.turn, drive.spin.xyz * seconds);
    vec3 lever = traits_of(body).kind == kind_parts ? rotated(turn, drive.a.xyz) : vec3(0);
    Twist motion = Twist(drive.velocity.xyz + cross(drive.spin.xyz, lever), drive.spin.xyz);
    return Driven(drive.pivot.xyz, drive.velocity.xyz * seconds + lever, turn, motion);
}
