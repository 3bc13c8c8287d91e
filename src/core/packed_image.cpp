#include "core/packed_image.hpp"

#include <cstring>

namespace sunaba {

std::optional<PackedImage> PackedImage::of(const Image& image) {
    constexpr std::size_t most_pixels = std::size_t{2048} * 2048;
    if (image.rgba.size() > 4 * most_pixels) return std::nullopt;
    PackedImage packed;
    packed.size_ = image.size;
    for (std::size_t at = 0; at < image.rgba.size(); at += 4) {
        std::uint32_t rgba = 0;
        std::memcpy(&rgba, &image.rgba[at], sizeof rgba);
        if (packed.runs_.empty() || packed.runs_.back().rgba != rgba) {
            if (packed.bytes() > image.rgba.size() / 4) return std::nullopt;
            packed.runs_.push_back({rgba, 0});
        }
        ++packed.runs_.back().length;
    }
    packed.runs_.shrink_to_fit();
    return packed;
}

Image PackedImage::unpacked() const {
    Image image{size_, std::vector<std::uint8_t>(std::size_t{4} *
                                                 static_cast<std::size_t>(size_.width * size_.height))};
    std::uint8_t* pixel = image.rgba.data();
    for (const Run run : runs_) {
        for (std::uint32_t left = run.length; left > 0; --left, pixel += 4)
            std::memcpy(pixel, &run.rgba, sizeof run.rgba);
    }
    return image;
}

}  // namespace sunaba
