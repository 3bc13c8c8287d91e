// Flat shapes with holes, and how they are cut into convex pieces.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <glm/vec2.hpp>

#include "sunaba/image.hpp"

namespace sunaba {

inline constexpr std::size_t max_profile_corners = 4096;

/// The corners of a closed line.
using Contour = std::vector<glm::dvec2>;
/// A place is inside if an odd number of the contours go round it.
using FlatShape = std::vector<Contour>;

[[nodiscard]] inline double cross_of(glm::dvec2 a, glm::dvec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// Positive if it runs anticlockwise.
[[nodiscard]] double area_of(const Contour& contour);

/// Whether two segments cross or touch.
[[nodiscard]] bool do_meet(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c, glm::dvec2 d);

/// A place near which the contours cross or touch, if there is one.
[[nodiscard]] std::optional<glm::dvec2> find_crossing(const FlatShape& profile);

/// Without repeated corners, and with the inside on the left of each contour. Throws an InputError if it has
/// no area, crosses itself or has too many corners.
[[nodiscard]] FlatShape tidied(FlatShape profile);

/// Keeps only the corners that it needs to stay within `tolerance` of the line.
[[nodiscard]] Contour simplified(const Contour& contour, double tolerance);

struct ProfilePiece {
    Contour corners;
    std::vector<bool> hidden;  ///< For the side that starts at each corner: whether it is a cut.
};

/// Of a tidied profile.
[[nodiscard]] std::vector<ProfilePiece> convex_pieces(const FlatShape& profile);

/// The edge of what is at least half opaque, in pixels from the bottom left, to within `tolerance` of them.
/// Specks are left out. Throws an InputError if it needs too many corners.
[[nodiscard]] FlatShape traced(const Image& image, double tolerance);

/// Moves and scales them alike, so that the box round all is about the origin, and its longest side is 1.
void normalise(std::vector<FlatShape>& profiles);

}  // namespace sunaba
