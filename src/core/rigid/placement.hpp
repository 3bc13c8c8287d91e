#pragma once

#include <glm/gtc/quaternion.hpp>

namespace sunaba {

/// Where a body is.
struct Placement {
    glm::dvec3 centre{};  ///< Of mass.
    glm::dquat turn{1, 0, 0, 0};

    [[nodiscard]] glm::dvec3 to_world(glm::dvec3 own) const { return centre + turn * own; }
    [[nodiscard]] glm::dvec3 to_own(glm::dvec3 point) const {
        return glm::conjugate(turn) * (point - centre);
    }
    bool operator==(const Placement&) const = default;
};

}  // namespace sunaba
