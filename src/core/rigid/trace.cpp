// Finds the edge of a picture's ink, by marching squares.
#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <glm/common.hpp>

#include "core/rigid/profile.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

/// Walks along the edge with a pixel of ink on its left, and a clear one on its right.
class EdgeWalker {
public:
    explicit EdgeWalker(const Image& image) : image_(&image), walked_(image.rgba.size() / 4) {}

    /// Whether an edge that has not been walked runs up the right of that pixel.
    [[nodiscard]] bool starts_at(glm::ivec2 pixel) const {
        return is_ink(pixel) && !is_ink(pixel + glm::ivec2(1, 0)) && !walked_[index_of(pixel)];
    }

    [[nodiscard]] Contour walk(glm::ivec2 start) {
        Contour contour;
        glm::ivec2 pixel = start;
        glm::ivec2 out(1, 0);
        do {
            if (out.x == 1) walked_[index_of(pixel)] = true;
            const double share = (alpha_at(pixel) - half_opaque) / (alpha_at(pixel) - alpha_at(pixel + out));
            contour.push_back(glm::dvec2(pixel) + 0.5 + glm::dvec2(out) * share);
            const glm::ivec2 ahead(-out.y, out.x);
            if (!is_ink(pixel + ahead)) {
                out = ahead;
            } else if (!is_ink(pixel + ahead + out)) {
                pixel += ahead;
            } else {
                pixel += ahead + out;
                out = -ahead;
            }
        } while (pixel != start || out.x != 1);
        return contour;
    }

private:
    static constexpr double half_opaque = 127.5;

    [[nodiscard]] std::size_t index_of(glm::ivec2 pixel) const {
        return static_cast<std::size_t>(std::int64_t{image_->size.height - 1 - pixel.y} * image_->size.width +
                                        pixel.x);
    }
    [[nodiscard]] double alpha_at(glm::ivec2 pixel) const {
        const bool is_within =
            pixel.x >= 0 && pixel.y >= 0 && pixel.x < image_->size.width && pixel.y < image_->size.height;
        return is_within ? image_->rgba[4 * index_of(pixel) + 3] : 0;
    }
    [[nodiscard]] bool is_ink(glm::ivec2 pixel) const { return alpha_at(pixel) > half_opaque; }

    const Image* image_;
    std::vector<bool> walked_;
};

}  // namespace

FlatShape traced(const Image& image, double tolerance) {
    EdgeWalker walker(image);
    FlatShape fine;
    for (glm::ivec2 pixel(0); pixel.y < image.size.height; ++pixel.y) {
        for (pixel.x = 0; pixel.x < image.size.width; ++pixel.x) {
            if (!walker.starts_at(pixel)) continue;
            Contour contour = walker.walk(pixel);
            if (std::abs(area_of(contour)) > 12 * tolerance * tolerance) fine.push_back(std::move(contour));
        }
    }
    // Lines that run close together may cross once they are simplified. As they were found, they do not.
    for (;; tolerance /= 2) {
        FlatShape profile;
        std::size_t corners = 0;
        for (const Contour& contour : fine)
            corners += profile.emplace_back(simplified(contour, tolerance)).size();
        if (corners > max_profile_corners) {
            throw InputError(
                fmt::format("the picture is too intricate: its outline needs {} points, and the limit is {}",
                            corners, max_profile_corners));
        }
        const bool has_collapsed =
            std::ranges::any_of(profile, [](const Contour& one) { return one.size() < 3; });
        if (tolerance < 1e-3 || (!has_collapsed && !find_crossing(profile))) return profile;
    }
}

}  // namespace sunaba
