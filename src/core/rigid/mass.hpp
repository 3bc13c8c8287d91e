// How a shape's mass is spread, at a density of 1.
#pragma once

#include <glm/gtc/quaternion.hpp>

#include "core/rigid/convex.hpp"

namespace sunaba {

/// The integrals over a shape of 1, of x, and of x times x transposed. Those of several shapes add up.
struct Moments {
    double volume = 0;  ///< In 2D, the area.
    glm::dvec3 first{};
    glm::dmat3 second{0};

    /// A triangle if there are two corners beside the origin, and a tetrahedron if three. It counts as
    /// negative if they run clockwise.
    void add_simplex(std::span<const glm::dvec3> corners);
    /// A ball or a capsule must lie along x, about the origin.
    void add(const Convex& part, bool in_3d);

    [[nodiscard]] glm::dvec3 centre() const { return first / volume; }
    /// The inertia tensor about the centre, for each kg.
    [[nodiscard]] glm::dmat3 inertia() const;
};

[[nodiscard]] Moments moments_of(const Mesh& closed);

struct PrincipalAxes {
    glm::dquat turn{1, 0, 0, 0};  ///< From these axes to the body's own.
    glm::dvec3 moments{};         ///< In 3D, rising.
};

[[nodiscard]] PrincipalAxes principal_axes_of(glm::dmat3 inertia);

}  // namespace sunaba
