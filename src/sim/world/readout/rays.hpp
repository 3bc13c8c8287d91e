#pragma once

#include "sim/world/readout/readout.hpp"

namespace sunaba {

struct Ray {
    glm::dvec3 origin;
    glm::dvec3 direction;  ///< Unit length. In 2D both lie in the plane.
    double length;
};

struct Impact {
    std::int64_t party = 0;  ///< As PairState counts them.
    double distance = 0;
    glm::dvec3 normal{};
};

/// Where the ray first meets a surface. It passes through anything that it starts in.
[[nodiscard]] std::optional<Impact> first_impact(const Readout& world, const Scene& scene,
                                                 std::span<const Solid> solids, Ray ray);

}  // namespace sunaba
