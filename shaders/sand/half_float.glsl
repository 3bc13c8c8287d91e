// The nearest half float, ties to even. packHalf2x16 would do, but devices differ in how it rounds.
vec2 round_to_half(vec2 value) {
    // A half has 10 bits of fraction to a float's 23, so adding 2^13 times the value's own power of two
    // drops the other 13. Below 2^-14 the steps of a half stop shrinking.
    vec2 magnitude = abs(value);
    vec2 power = uintBitsToFloat(floatBitsToUint(max(magnitude, 1.0 / 16384.0)) & 0x7F800000U);
    precise vec2 rounded = (magnitude + power * 8192.0) - power * 8192.0;
    return uintBitsToFloat(floatBitsToUint(rounded) | (floatBitsToUint(value) & 0x80000000U));
}
