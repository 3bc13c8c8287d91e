// What the contacts that share a body give it. The sums are integers, whose order does not matter. They have 64 bits,
// so that one grain's push on a body that is a million times heavier is not rounded away.
#include "world/rigid/body.glsl"

layout(r32ui) uniform uimageBuffer rigid_sums_rw;

const float sum_units = 1099511627776.0;  // to a m/s, or for a torque to a m^2/s
const float word_units = 4294967296.0;

int sum_word(uint body, int component) {
    return int(body) * rigid_sum_words + 2 * component;
}

int bounce_word(uint body) {
    return sum_word(body, 6);
}

// The low word, and then the high one.
uvec2 negated(uvec2 number) {
    return uvec2(-number.x, ~number.y + uint(number.x == 0U));
}

void add_component(uint body, int component, float value) {
    float size = min(abs(value) * sum_units, 1e18);
    float high = floor(size / word_units);
    uvec2 number = uvec2(size - high * word_units, high);
    if (value < 0.0) number = negated(number);
    uint before = imageAtomicAdd(rigid_sums_rw, sum_word(body, component), number.x);
    number.y += uint(before + number.x < before);
    if (number.y != 0U) imageAtomicAdd(rigid_sums_rw, sum_word(body, component) + 1, number.y);
}

void add_wrench(uint body, float inverse_mass, Twist wrench) {
    if (inverse_mass == 0.0 || wrench == no_twist) return;
    for (int axis = 0; axis < 2 + SPHERES; ++axis) add_component(body, axis, wrench.linear[axis] * inverse_mass);
    for (int axis = 2 - 2 * SPHERES; axis < 3; ++axis) add_component(body, 3 + axis, wrench.angular[axis] * inverse_mass);
}

float take_component(uint body, int component) {
    uvec2 number = uvec2(imageLoad(rigid_sums_rw, sum_word(body, component)).x, imageLoad(rigid_sums_rw, sum_word(body, component) + 1).x);
    for (int word = 0; word < 2; ++word) imageStore(rigid_sums_rw, sum_word(body, component) + word, uvec4(0));
    bool is_negative = int(number.y) < 0;
    if (is_negative) number = negated(number);
    return (float(number.y) * word_units + float(number.x)) * (is_negative ? -1.0 : 1.0) / sum_units;
}

// It leaves the sums empty.
Twist take_wrench(uint body, float inverse_mass) {
    Twist wrench = no_twist;
    for (int axis = 0; axis < 2 + SPHERES; ++axis) wrench.linear[axis] = take_component(body, axis) / inverse_mass;
    for (int axis = 2 - 2 * SPHERES; axis < 3; ++axis) wrench.angular[axis] = take_component(body, 3 + axis) / inverse_mass;
    imageStore(rigid_sums_rw, bounce_word(body), uvec4(0));
    return wrench;
}

uniform usamplerBuffer rigid_shares;

// Among how many contacts a body is split. For a bounce they are only those that bounce now.
float parts_of(uint body, bool for_bounce) {
    return float(max(for_bounce ? imageLoad(rigid_sums_rw, bounce_word(body)).x : texelFetch(rigid_shares, int(node_of(body))).x, 1U));
}

void count_bounce(uint body, float inverse_mass) {
    if (inverse_mass > 0.0) imageAtomicAdd(rigid_sums_rw, bounce_word(body), 1U);
}
