// What wakes an island. A thing that has just been woken has no motion yet and stirs nothing, so a search that is done
// again after a stall wakes the same islands.
#include "world/rigid/body.glsl"

uniform usamplerBuffer islands;
layout(r32ui) uniform writeonly uimageBuffer wake_marks_rw;

void stir(uint node, uint status, Twist by) {
    if (is_asleep(status) && by != no_twist) imageStore(wake_marks_rw, int(texelFetch(islands, int(node)).x), uvec4(1));
}

void stir_each_other(uint a, uint b) {
    stir(node_of(a), rigid_status_of(a), motion_of(b));
    stir(node_of(b), rigid_status_of(b), motion_of(a));
}
