#pragma once

#include <array>
#include <cstdint>

#include <glm/vec3.hpp>

namespace sunaba {

/// Two things that the broad phase paired in the last tick, touching or not.
struct PairState {
    /// Negative ones count the colliders from -1, then the walls of the bounds, the links, the faces and the
    /// rigid bodies.
    std::int64_t a = 0;
    std::int64_t b = 0;
    glm::dvec3 point{};
    glm::dvec3 normal{};  ///< Towards a. If there was an impulse, it is that impulse's.
    double overlap = 0;   ///< m; negative for a gap.
    double least_radius = 0;
    double normal_impulse = 0;  ///< N s, over the whole tick.
    double friction_impulse = 0;
    std::array<glm::dvec3, 2> before{};  ///< The velocities of a and b at the tick's start,
    std::array<glm::dvec3, 2> after{};   ///< and at its end.
    bool a_has_history = true;  ///< A rigid body keeps no earlier velocity, so for one `before` is `after`.

    [[nodiscard]] bool is_contact() const { return overlap > 0 || normal_impulse > 0; }
};

}  // namespace sunaba
