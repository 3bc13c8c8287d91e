// Adds each contact's force to its two balls.
#pragma reads positions moves materials colliders launches keys impulses records ties solids manifolds films
#pragma writes pressures
layout(local_size_x = GROUP_SIZE) in;

#include "render/pressure.glsl"
#include "shared/invocation.glsl"
#include "world/readout/records.glsl"

layout(r32ui) uniform uimageBuffer pressures_rw;

void main() {
    uint slot = invocation_index();
    if (slot >= size_of_launch(launch_contacts)) return;
    uvec2 ids = ids_at(slot);
    uint units = uint(min(normal_force(slot, contact_now(slot)) / usual_force, 1000.0) * pressure_units);
    if (is_ball(ids.x)) imageAtomicAdd(pressures_rw, int(ids.x), units);
    if (is_ball(ids.y)) imageAtomicAdd(pressures_rw, int(ids.y), units);
}
