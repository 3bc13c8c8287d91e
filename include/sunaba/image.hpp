#pragma once

#include <cstdint>
#include <vector>

namespace sunaba {

/// A size in pixels.
struct Extent {
    int width = 0;
    int height = 0;

    bool operator==(const Extent&) const = default;
};

/// 8-bit sRGB with straight alpha: four bytes a pixel, top row first.
struct Image {
    Extent size{};
    std::vector<std::uint8_t> rgba{};
};

}  // namespace sunaba
