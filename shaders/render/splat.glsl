// Each pixel sums its grains' optical depths in w, and their colours times those in xyz.

// The sums then hold a depth of a million, and a grain of a hundredth of a pixel's area is 40 units.
const float units_per_depth = 4096.0;

int splat_at(ivec2 pixel, ivec2 size) {
    return pixel.y * size.x + pixel.x;
}
