#include "app/video/colour_bleed.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace sunaba {

void bleed_colours(Image& image) {
    // In steps along the axes. It spans a block of HAP, and the filters that halve and restore the chroma.
    constexpr std::uint8_t reach = 6;
    const auto width = static_cast<std::size_t>(image.size.width);
    const std::size_t count = image.rgba.size() / 4;

    // A chamfer transform: in two sweeps, each pixel takes the colour of the nearest one that shows.
    std::vector<std::uint8_t> distances(count);
    for (std::size_t at = 0; at < count; ++at) distances[at] = image.rgba[4 * at + 3] > 0 ? 0 : reach + 1;
    const auto offer = [&](std::size_t from, std::size_t to) {
        if (distances[from] + 1 >= distances[to]) return;
        distances[to] = static_cast<std::uint8_t>(distances[from] + 1);
        std::copy_n(&image.rgba[4 * from], 3, &image.rgba[4 * to]);
    };
    for (std::size_t row = 0; row < count; row += width) {
        for (std::size_t at = row; row > 0 && at < row + width; ++at) offer(at - width, at);
        for (std::size_t at = row + 1; at < row + width; ++at) offer(at - 1, at);
    }
    for (std::size_t end = count; end > 0; end -= width) {
        for (std::size_t at = end - width; end < count && at < end; ++at) offer(at + width, at);
        for (std::size_t at = end - 1; at > end - width; --at) offer(at, at - 1);
    }
}

}  // namespace sunaba
