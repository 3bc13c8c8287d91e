// Adds each contact's force to its two balls.
#pragma reads positions moves materials colliders launches keys impulses records ties segments
#pragma writes pressures
layout(local_size_x = 64) in;

#include "render/pressure.glsl"
#include "shared/invocation.glsl"
#include "world/readout/records.glsl"

layout(r32ui) uniform uimageBuffer pressures_rw;

void main() {
    uint slot = invocation_index();
    if (slot >= size_of_launch(launch_contacts)) return;
    uvec4 key = texelFetch(keys, int(slot));
    uint units = uint(min(normal_force(slot, key, contact_now(key.xy)) / usual_force, 1000.0) * pressure_units);
    imageAtomicAdd(pressures_rw, int(key.x), units);
    if (is_ball(key.y)) imageAtomicAdd(pressures_rw, int(key.y), units);
}
