// Ends a step: v = (p - x) / dt, and x = p.
#pragma reads statuses
#pragma writes positions moves motions travels report
#include "world/pbd/point.glsl"

layout(rgba32f) uniform imageBuffer positions_rw;
layout(rgba32f) uniform imageBuffer motions_rw;
layout(rgba32f) uniform imageBuffer travels_rw;
layout(r32ui) uniform uimageBuffer report_rw;
uniform bool is_first;

void main() {
    int id;
    if (!take_point(id)) return;
    vec4 ball = imageLoad(positions_rw, id);
    vec3 move = imageLoad(moves_rw, id).xyz;
    if (is_past(dot(abs(move), vec3(1)), 1e15)) {
        imageAtomicMax(report_rw, report_blow_up, 1U);
        move = vec3(0);
    }
    imageStore(positions_rw, id, ball + vec4(move, 0));
    imageStore(moves_rw, id, vec4(0, 0, 0, ball.w));
    imageStore(travels_rw, id, vec4(move + (is_first ? vec3(0) : imageLoad(travels_rw, id).xyz), 0));
    float inverse_mass = imageLoad(motions_rw, id * twist_texels).w;
    Twist motion = Twist(pbd.converge ? vec3(0) : move / substep, vec3(0));
    if (inverse_mass > 0.0) STORE_TWIST(motions_rw, id, motion, inverse_mass)
}
