#include "core/stencil.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <random>

namespace sunaba {
namespace {

/// Brightness up to here is the noise of a JPEG's plain ground.
constexpr int noise_floor = 20;

/// The ink in each pixel, from 0 to 255. Brightness is the distance from black, or inverted from white, in
/// whichever channel is furthest, so that a pure blue counts as much as a yellow.
class Ink {
public:
    Ink(const Stencil& stencil, Inking inking)
        : uses_alpha_(stencil.uses_alpha()), flip_(inking.inverted ? 255 : 0) {
        for (int level = 0; level < 256; ++level) {
            const int bright =
                std::clamp((level - noise_floor) * 255 / (inking.solid ? 40 : 255 - noise_floor), 0, 255);
            amounts_.at(static_cast<std::size_t>(level)) =
                static_cast<std::uint8_t>(uses_alpha_ ? level : bright);
        }
    }

    [[nodiscard]] std::uint32_t of(const std::uint8_t* pixel) const {
        if (uses_alpha_) return pixel[3] ^ flip_;
        return amounts_[std::max({pixel[0] ^ flip_, pixel[1] ^ flip_, pixel[2] ^ flip_})];
    }

private:
    bool uses_alpha_;
    std::uint32_t flip_;
    std::array<std::uint8_t, 256> amounts_{};
};

bool has_no_ink(const Image& image, const Ink& ink) {
    for (std::size_t at = 0; at < image.rgba.size(); at += 4) {
        if (ink.of(&image.rgba[at]) > 0) return false;
    }
    return true;
}

/// A square of 2^level pixels a side, and the way in which the curve goes through it.
struct Square {
    std::uint32_t x = 0;
    std::uint32_t y = 0;
    std::uint32_t swap = 0;
    std::uint32_t flip = 0;

    /// In the curve's order.
    [[nodiscard]] Square quarter(std::uint32_t index) const {
        const std::uint32_t across = index >> 1U;
        const std::uint32_t down = (index ^ across) & 1U;
        return {2 * x + ((swap != 0 ? down : across) ^ flip), 2 * y + ((swap != 0 ? across : down) ^ flip),
                swap ^ down ^ 1U, flip ^ (index == 3 ? 1U : 0U)};
    }
};

class Dealer {
public:
    Dealer(const Image& image, const Ink& ink)
        : pixels_(image.rgba.data()),
          width_(static_cast<std::uint32_t>(image.size.width)),
          height_(static_cast<std::uint32_t>(image.size.height)),
          ink_(ink),
          top_(std::max<std::uint32_t>(std::bit_width(std::max(width_, height_) - 1), first_summed)) {
        sum_levels();
    }

    Stencil::Cover deal(std::size_t grains) {
        const auto total = static_cast<double>(sums_.back().front());
        grains_ = grains;
        ink_a_grain_ = total / static_cast<double>(grains);
        next_ = ink_a_grain_ / 2;
        specks_.reserve(grains);
        visit({}, top_, 0);
        // In the curve's own order, the sand would go from one picture to the next in clumps.
        std::minstd_rand random(static_cast<std::uint32_t>(sums_.back().front() % 1'000'003) + 1);
        for (std::size_t at = 0; at < grains; ++at)
            std::swap(specks_[at], specks_[at + (random() * std::min(grains - at, grains / 8 + 1) >> 31U)]);
        return {std::move(specks_), total / 255 / width_ / height_};
    }

private:
    /// Smaller squares are summed when they are needed, which saves most of the memory.
    static constexpr std::uint32_t first_summed = 2;

    [[nodiscard]] std::size_t columns(std::uint32_t level) const { return ((width_ - 1) >> level) + 1; }
    [[nodiscard]] std::size_t rows(std::uint32_t level) const { return ((height_ - 1) >> level) + 1; }
    [[nodiscard]] const std::uint8_t* pixel(std::size_t x, std::size_t y) const {
        return pixels_ + 4 * (y * width_ + x);
    }

    void sum_levels() {
        std::vector<std::uint64_t>& first = sums_.emplace_back(columns(first_summed) * rows(first_summed));
        std::vector<std::uint16_t> band(columns(first_summed) * 4);
        for (std::size_t row = 0; row < rows(first_summed); ++row) {
            std::ranges::fill(band, 0);
            for (std::size_t y = 4 * row; y < std::min<std::size_t>(4 * row + 4, height_); ++y) {
                for (std::size_t x = 0; x < width_; ++x)
                    band[x] += static_cast<std::uint16_t>(ink_.of(pixel(x, y)));
            }
            for (std::size_t x = 0; x < band.size(); x += 4)
                first[row * columns(first_summed) + x / 4] =
                    0U + band[x] + band[x + 1] + band[x + 2] + band[x + 3];
        }
        for (std::uint32_t level = first_summed; level < top_; ++level) {
            std::vector<std::uint64_t> coarser(columns(level + 1) * rows(level + 1));
            for (std::size_t y = 0; y < rows(level); ++y) {
                for (std::size_t x = 0; x < columns(level); ++x)
                    coarser[y / 2 * columns(level + 1) + x / 2] += sums_.back()[y * columns(level) + x];
            }
            sums_.push_back(std::move(coarser));
        }
    }

    [[nodiscard]] std::uint32_t ink_at(std::uint32_t x, std::uint32_t y) const {
        return x < width_ && y < height_ ? ink_.of(pixel(x, y)) : 0;
    }

    [[nodiscard]] std::uint64_t ink_in(Square square, std::uint32_t level) const {
        const auto [x, y] = std::array{square.x, square.y};
        if (level == 0) return ink_at(x, y);
        if (level == 1)
            return ink_at(2 * x, 2 * y) + ink_at(2 * x + 1, 2 * y) + ink_at(2 * x, 2 * y + 1) +
                   ink_at(2 * x + 1, 2 * y + 1);
        return x < columns(level) && y < rows(level) ? sums_[level - first_summed][y * columns(level) + x]
                                                     : 0;
    }

    /// `before` is the ink along the curve up to the square.
    void visit(Square square, std::uint32_t level, double before) {
        for (std::uint32_t index = 0; index < 4; ++index) {
            const Square quarter = square.quarter(index);
            const auto ink = static_cast<double>(ink_in(quarter, level - 1));
            if (level > 1 && next_ < before + ink) visit(quarter, level - 1, before);
            while (level == 1 && next_ < before + ink) drop(quarter, (next_ - before) / ink, ink);
            before += ink;
        }
    }

    /// The curve goes on within the pixel, for as long as that has more than one grain to a square.
    void drop(Square square, double share, double ink) {
        std::uint32_t rgba = 0;
        std::memcpy(&rgba, pixel(square.x, square.y), sizeof rgba);
        double side = 1;
        while (ink * side * side > ink_a_grain_ / 2) {
            side /= 2;
            const std::uint32_t index = std::min(static_cast<std::uint32_t>(share * 4), 3U);
            share = share * 4 - index;
            square = square.quarter(index);
        }
        specks_.push_back({static_cast<std::uint16_t>((square.x + 0.5) * side / width_ * 65536),
                           static_cast<std::uint16_t>((square.y + 0.5) * side / height_ * 65536), rgba});
        next_ = specks_.size() < grains_ ? (static_cast<double>(specks_.size()) + 0.5) * ink_a_grain_ : 1e300;
    }

    const std::uint8_t* pixels_;
    std::uint32_t width_;
    std::uint32_t height_;
    Ink ink_;
    std::uint32_t top_;
    std::vector<std::vector<std::uint64_t>> sums_;
    std::size_t grains_ = 0;
    double ink_a_grain_ = 0;
    double next_ = 0;  ///< The ink along the curve at which the next grain falls.
    std::vector<Speck> specks_;
};

}  // namespace

Stencil::Stencil(Image image) : image_(std::move(image)) {
    const std::vector<std::uint8_t>& bytes = image_.rgba;
    for (std::size_t at = 3; at < bytes.size() && !alpha_varies(); at += 4) {
        least_alpha_ = std::min(least_alpha_, bytes[at]);
        most_alpha_ = std::max(most_alpha_, bytes[at]);
    }
    is_empty_ = uses_alpha() ? most_alpha_ == 0 : has_no_ink(image_, Ink(*this, {}));
    is_empty_inverted_ = !uses_alpha() && has_no_ink(image_, Ink(*this, {.inverted = true}));
    packed_ = PackedImage::of(image_);
    if (packed_) image_.rgba = std::vector<std::uint8_t>();
}

Image Stencil::inked(Inking inking) const {
    const Ink ink(*this, inking);
    Image picture = image();
    for (std::size_t at = 0; at < picture.rgba.size(); at += 4)
        picture.rgba[at + 3] = static_cast<std::uint8_t>(ink.of(&picture.rgba[at]));
    return picture;
}

Image without_margins(Image image, bool inverted) {
    constexpr std::uint8_t faint = 8;  // an editor's soft brush leaves such traces far out
    const Image ink = Stencil(image).inked({.inverted = inverted});
    const std::ptrdiff_t width = image.size.width;
    const std::ptrdiff_t height = image.size.height;
    std::ptrdiff_t left = width;
    std::ptrdiff_t top = height;
    std::ptrdiff_t right = 0;
    std::ptrdiff_t bottom = 0;
    for (std::ptrdiff_t y = 0; y < height; ++y) {
        for (std::ptrdiff_t x = 0; x < width; ++x) {
            if (ink.rgba[static_cast<std::size_t>(4 * (y * width + x) + 3)] < faint) continue;
            left = std::min(left, std::max<std::ptrdiff_t>(x - 1, 0));
            top = std::min(top, std::max<std::ptrdiff_t>(y - 1, 0));
            right = std::max(right, std::min(x + 2, width));
            bottom = std::min(y + 2, height);
        }
    }
    if (right == 0) return image;
    Image cut{{static_cast<int>(right - left), static_cast<int>(bottom - top)}, {}};
    for (std::ptrdiff_t y = top; y < bottom; ++y) {
        const auto row = image.rgba.begin() + 4 * y * width;
        cut.rgba.insert(cut.rgba.end(), row + 4 * left, row + 4 * right);
    }
    return cut;
}

Stencil::Cover Stencil::cover(std::size_t grains, Inking inking) const {
    const Ink ink(*this, inking);
    if (!packed_) return Dealer(image_, ink).deal(grains);
    const Image image = packed_->unpacked();
    return Dealer(image, ink).deal(grains);
}

}  // namespace sunaba
