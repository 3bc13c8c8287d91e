// The convex parts that every rigid body is made of.
#pragma once

#include <span>

#include "core/rigid/profile.hpp"
#include "core/thing_parts.hpp"

namespace sunaba {

/// A hull keeps the corners that stand out most. The work of a contact grows with the square of this.
inline constexpr std::size_t most_hull_corners = 48;

/// A polygon or a polyhedron. With one vertex or two and a radius, it is a ball or a capsule.
struct Convex {
    struct Face {
        std::vector<std::uint32_t> ring{};  ///< Anticlockwise from outside. A polygon's side has two.
        glm::dvec3 normal{};
        bool is_hidden = false;  ///< It lies against another part.
    };

    std::vector<glm::dvec3> vertices{};
    std::vector<Face> faces{};
    double radius = 0;
    bool is_box = false;  ///< With its sides along the axes.

    void add_face(std::vector<std::uint32_t> ring, bool is_hidden = false);
    [[nodiscard]] Region bounds() const;
    /// Negative inside.
    [[nodiscard]] double distance_to(glm::dvec3 point) const;
    /// How far the point is above the plane of that face.
    [[nodiscard]] double height_of(glm::dvec3 point, const Face& face) const;
};

/// With a depth it is a prism about z = 0, and with none a polygon.
[[nodiscard]] Convex extruded(const ProfilePiece& piece, double depth);
/// It has a face on each side.
[[nodiscard]] Convex flat_triangle(glm::dvec3 a, glm::dvec3 b, glm::dvec3 c);

// These two give none for points that lie flat.
[[nodiscard]] std::optional<Convex> hull_of(std::span<const glm::dvec3> points);
/// Of their x and y, anticlockwise.
[[nodiscard]] std::optional<Contour> flat_hull_of(std::span<const glm::dvec3> points);

}  // namespace sunaba
