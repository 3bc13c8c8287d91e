#include "core/shrink.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace sunaba {
namespace {

/// Red, green and blue times alpha, and alpha.
using Sums = std::array<std::uint32_t, 4>;

void add_row(const std::uint8_t* pixel, std::vector<Sums>& columns) {
    for (Sums& sums : columns) {
        const std::uint32_t alpha = pixel[3];
        sums = {sums[0] + pixel[0] * alpha, sums[1] + pixel[1] * alpha, sums[2] + pixel[2] * alpha,
                sums[3] + alpha};
        pixel += 4;
    }
}

/// Writes the mean of those columns, each of that many rows.
void put_mean(std::span<const Sums> columns, int rows, std::uint8_t* pixel) {
    std::array<std::int64_t, 4> total{};
    for (const Sums& sums : columns) {
        for (std::size_t channel = 0; channel < 4; ++channel) total[channel] += sums[channel];
    }
    // Floats, since a division of 64 bits would take most of the time.
    const auto ratio = [](std::int64_t sum, std::int64_t weight) {
        const std::int64_t rounded = sum + weight / 2;
        return static_cast<std::uint8_t>(static_cast<float>(rounded) / static_cast<float>(weight));
    };
    for (std::size_t channel = 0; channel < 3; ++channel)
        pixel[channel] = ratio(total[channel], std::max<std::int64_t>(total[3], 1));
    pixel[3] = ratio(total[3], rows * std::ssize(columns));
}

}  // namespace

Image shrunk_to(Image image, std::int64_t most_pixels) {
    const Extent whole = image.size;
    Extent size = whole;
    int factor = 1;
    while (std::int64_t{size.width} * size.height > most_pixels) {
        ++factor;
        size = {(whole.width + factor - 1) / factor, (whole.height + factor - 1) / factor};
    }
    if (factor == 1) return image;

    Image small{
        size, std::vector<std::uint8_t>(std::size_t{4} * static_cast<std::size_t>(size.width * size.height))};
    std::uint8_t* pixel = small.rgba.data();
    std::vector<Sums> columns(static_cast<std::size_t>(whole.width));
    const auto step = static_cast<std::size_t>(factor);
    for (int top = 0; top < whole.height; top += factor) {
        const int rows = std::min(factor, whole.height - top);
        std::ranges::fill(columns, Sums{});
        for (std::ptrdiff_t y = top; y < top + rows; ++y)
            add_row(image.rgba.data() + 4 * y * whole.width, columns);
        for (std::size_t x = 0; x < columns.size(); x += step, pixel += 4)
            put_mean(std::span(columns).subspan(x, std::min(step, columns.size() - x)), rows, pixel);
    }
    return small;
}

}  // namespace sunaba
