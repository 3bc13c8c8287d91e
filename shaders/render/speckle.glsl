// No two grains of real sand are alike. The multiplier is 2^32 over the golden ratio.
vec3 speckled(vec3 colour, uint id, float shading) {
    float lot = float(id * 2654435769U >> 8) / 16777216.0;
    return min(colour * (1.0 + shading * (0.4 * lot - 0.2)), 1.0);
}
