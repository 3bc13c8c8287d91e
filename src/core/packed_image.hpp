#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sunaba/image.hpp"

namespace sunaba {

/// A picture as runs of equal pixels. A text or a flat logo takes a small part of its room so.
class PackedImage {
public:
    /// None if it would save little, or would take more than a frame to unpack.
    [[nodiscard]] static std::optional<PackedImage> of(const Image& image);

    [[nodiscard]] Image unpacked() const;
    [[nodiscard]] std::size_t bytes() const { return runs_.size() * sizeof(Run); }

private:
    struct Run {
        std::uint32_t rgba;
        std::uint32_t length;
    };

    Extent size_;
    std::vector<Run> runs_;
};

}  // namespace sunaba
