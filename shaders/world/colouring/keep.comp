// Keeps the contacts of sleeping balls, with their impulses, so that a pile wakes under its old load.
#pragma reads statuses launches keys impulses
#pragma writes counters found_keys found_impulses
layout(local_size_x = 64) in;

#include "shared/invocation.glsl"
#include "world/pairs.glsl"

uniform usamplerBuffer keys;
uniform samplerBuffer impulses;
layout(rgba32ui) uniform writeonly uimageBuffer found_keys_rw;
layout(rgba32f) uniform writeonly imageBuffer found_impulses_rw;
layout(r32ui) uniform uimageBuffer counters_rw;

void main() {
    uint old = invocation_index();
    if (old >= size_of_launch(launch_keep)) return;
    uvec4 key = texelFetch(keys, int(old));
    if (!is_asleep(status_of(key.x) | status_of(key.y < ball_total ? key.y : key.x))) return;
    uint slot = imageAtomicAdd(counters_rw, counter_pairs, 1U);
    if (slot >= capacity) return;
    imageStore(found_keys_rw, int(slot), uvec4(key.xy, key.z | dormant_bit, 0));
    Twist impulse = FETCH_TWIST(impulses, old);
    STORE_TWIST(found_impulses_rw, slot, impulse, 0)
}
