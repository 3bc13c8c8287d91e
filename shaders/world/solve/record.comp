// Adds each constraint's impulse of one substep to its record. This is a kernel of its own, so that the solver is the
// same code, and gives the same bits, whether or not records are kept.
#pragma reads launches impulses torques
#pragma writes records
layout(local_size_x = GROUP_SIZE) in;

#include "shared/invocation.glsl"
#include "world/solve/record.glsl"

uniform samplerBuffer impulses;
uniform samplerBuffer torques;

void main() {
    uint slot = invocation_index();
    if (slot >= size_of_launch(launch_live_contacts)) return;
    vec4 first = texelFetch(impulses, int(slot));
    float size = length(spatial(first.xyz));
    if (size < 1e-18) return;
    // The torque is the friction, turned a quarter about the normal. That gives the normal back.
    vec3 direction = spatial(first.xyz) / size;
    vec3 torque = vec3(SPHERES == 1 ? texelFetch(torques, int(slot)).xy : vec2(0), first.w) / size;
    vec3 normal = direction * sqrt(max(1.0 - dot(torque, torque), 0.0)) - cross(direction, torque);
    record(slot, normal, direction * size);
}
