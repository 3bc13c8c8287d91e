// A picture as a place for grains.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/packed_image.hpp"
#include "sunaba/image.hpp"

namespace sunaba {

/// How a picture's pixels become amounts of sand.
struct Inking {
    bool inverted = false;
    bool solid = false;  ///< A dark colour gets as much as a bright one, for grains that show the colours.

    bool operator==(const Inking&) const = default;
};

/// One grain's place and colour. shaders/sand/scatter.comp reads these.
struct Speck {
    std::uint16_t x;  ///< In 65536ths of the picture, from its top left.
    std::uint16_t y;
    std::uint32_t rgba;
};

class Stencil {
public:
    explicit Stencil(Image image);

    /// A copy.
    [[nodiscard]] Image image() const { return packed_ ? packed_->unpacked() : image_; }
    [[nodiscard]] Extent size() const { return image_.size; }
    /// The memory that it takes.
    [[nodiscard]] std::size_t bytes() const { return packed_ ? packed_->bytes() : image_.rgba.size(); }
    /// Alpha is the mask where it varies, and otherwise brightness is.
    [[nodiscard]] bool uses_alpha() const { return alpha_varies() || most_alpha_ == 0; }
    [[nodiscard]] bool is_empty(bool inverted) const { return inverted ? is_empty_inverted_ : is_empty_; }

    struct Cover {
        std::vector<Speck> specks;
        double share = 0;  ///< Of the picture's area that they cover.
    };
    /// Deals the grains out along a Hilbert curve, one for each equal amount of ink. That covers the picture
    /// evenly. Their order roughly follows it, so a grain has not far to go to the next picture. It must not
    /// be empty.
    [[nodiscard]] Cover cover(std::size_t grains, Inking inking) const;

    /// The picture, with the amount of sand in each pixel for its alpha.
    [[nodiscard]] Image inked(Inking inking) const;

private:
    /// By more than the stray 99% that an editor leaves in an opaque picture.
    [[nodiscard]] bool alpha_varies() const { return most_alpha_ - least_alpha_ > most_alpha_ / 8; }

    Image image_;  ///< Without its pixels, if those are packed.
    std::optional<PackedImage> packed_;
    bool is_empty_ = false;
    bool is_empty_inverted_ = false;
    std::uint8_t least_alpha_ = 255;
    std::uint8_t most_alpha_ = 0;
};

/// Without the margins that would get no sand, but for a rim of one pixel.
[[nodiscard]] Image without_margins(Image image, bool inverted);

}  // namespace sunaba
