#include "world/world.glsl"

layout(rgba32f) uniform imageBuffer records_rw;

// Sums a contact's impulses over the tick: along the normal, and along the surface. See records.glsl.
void record(uint slot, vec3 normal, vec3 impulse) {
    if (keeps_records == 0U) return;
    vec3 along = normal * dot(impulse, normal);
#if SPHERES
    imageStore(records_rw, 2 * int(slot), imageLoad(records_rw, 2 * int(slot)) + vec4(along, 0));
    imageStore(records_rw, 2 * int(slot) + 1, imageLoad(records_rw, 2 * int(slot) + 1) + vec4(impulse - along, 0));
#else
    imageStore(records_rw, int(slot), imageLoad(records_rw, int(slot)) + vec4(along.xy, (impulse - along).xy));
#endif
}
