#pragma once

#include <span>

#include <glm/vec3.hpp>

namespace sunaba {

/// A box with its sides along the axes.
struct Region {
    glm::dvec3 low{};
    glm::dvec3 high{};

    [[nodiscard]] glm::dvec3 size() const { return high - low; }
    [[nodiscard]] glm::dvec3 middle() const { return (low + high) / 2.0; }
    [[nodiscard]] Region joined(const Region& other) const;
    /// From 0 to 7.
    [[nodiscard]] glm::dvec3 corner(int index) const {
        return {(index % 2 == 0 ? low : high).x, (index % 4 < 2 ? low : high).y, (index < 4 ? low : high).z};
    }
    bool operator==(const Region&) const = default;
};

/// The box round one point or more.
[[nodiscard]] Region bounds_of(std::span<const glm::dvec3> points);

[[nodiscard]] double distance_to_segment(glm::dvec3 point, glm::dvec3 from, glm::dvec3 to);

}  // namespace sunaba
