// Noise from integers, additions and multiplications alone, which every device rounds the same way.
// `precise` forbids fusing or reordering them.

// Scrambles 32 bits. The shifts and factors are those of Chris Wellons's lowbias32.
uint scramble(uint bits) {
    bits = (bits ^ (bits >> 16)) * 0x7FEB352DU;
    bits = (bits ^ (bits >> 15)) * 0x846CA68BU;
    return bits ^ (bits >> 16);
}

// Names a new sequence of random numbers, unrelated to that of any other pair.
uint substream(uint stream, uint index) {
    return scramble(scramble(stream + 0x9E3779B9U) ^ index);
}

// Uniform over -1..1, with 23 random bits, so that it is exact.
float white_noise(uint stream, uint index) {
    return float(int(substream(stream, index) >> 9) * 2 + 1 - (1 << 23)) * (1.0 / 8388608.0);
}

vec3 white_noise3(uint stream, uint index) {
    return vec3(white_noise(substream(stream, 0U), index), white_noise(substream(stream, 1U), index),
                white_noise(substream(stream, 2U), index));
}

// The height at `place` of a random slope through the lattice point `corner`.
float lattice_slope(uint stream, vec2 corner, vec2 place) {
    uint cell = substream(substream(stream, uint(int(corner.x))), uint(int(corner.y)));
    precise vec2 rise = vec2(white_noise(cell, 0U), white_noise(cell, 1U)) * (place - corner);
    precise float height = rise.x + rise.y;
    return height;
}

// Gradient noise with features one unit wide, mostly within -1..1.
float smooth_noise(uint stream, vec2 place) {
    vec2 cell = floor(place);
    precise vec2 t = place - cell;
    precise vec2 far = t * t * t * (t * (t * 6.0 - 15.0) + 10.0);
    precise vec2 near = 1.0 - far;
    precise float below = near.x * lattice_slope(stream, cell, place) +
                          far.x * lattice_slope(stream, cell + vec2(1, 0), place);
    precise float above = near.x * lattice_slope(stream, cell + vec2(0, 1), place) +
                          far.x * lattice_slope(stream, cell + vec2(1, 1), place);
    precise float value = (near.y * below + far.y * above) * 1.75;
    return value;
}

// A Catmull-Rom curve through one random point in -1..1 for each whole number.
vec3 smooth_path(uint stream, uint whole, float t) {
    vec3 a = white_noise3(stream, whole - 1U);
    vec3 b = white_noise3(stream, whole);
    vec3 c = white_noise3(stream, whole + 1U);
    vec3 d = white_noise3(stream, whole + 2U);
    precise vec3 place =
        b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)));
    return place;
}
