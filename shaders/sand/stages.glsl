// The sand's rule, one function for each stage. step.comp runs them, and the inspector shows them.
// `d` is always pointer - position.
#include "parameters"

// 1. Gap: the distance between the grain's edge and the pointer's. Negative when they overlap.
float gap(vec2 d, float grain_radius, float pointer_radius) {
    return length(d) - (grain_radius + pointer_radius);
}

// 2. Collision mask: 1 in contact, else 0. floor() is -1 or less for any overlap, and the clamp keeps a
// gap over 1 from turning the mask negative.
float collision_mask(float gap) {
    return clamp(-floor(gap), 0.0, 1.0);
}

// 3. Displacement: a share of the gap, along the line to the pointer. A negative gap pushes away.
vec2 displacement(vec2 d, float gap) {
    return d * (gap * sand.push_rate / length(d));
}

// 4. Restoration: a share of the way home. This is (rest - position) * rate, with no bits lost.
vec2 restoration(vec2 offset) {
    return -offset * sand.restore_rate;
}

// 5. Feedback accumulation: the next tick's offset from rest.
vec2 feedback_accumulation(vec2 offset, vec2 masked_move, vec2 restore) {
    return offset + masked_move + restore;
}

// pointer - position, but never zero: a grain under the very centre gets a direction of its own.
vec2 towards_pointer(vec2 pointer, vec2 position, uint id) {
    vec2 d = pointer - position;
    uint bits = id * 0x9E3779B9U;
    vec2 nudge = (vec2(int(bits >> 16), int(bits & 0xFFFFU)) - 32767.5) * 1e-15;
    return dot(d, d) < 1e-30 ? nudge : d;
}
