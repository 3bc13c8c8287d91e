// What follows from a world's parameters and its things together.
#pragma once

#include "core/scene.hpp"

namespace sunaba {

[[nodiscard]] inline bool is_3d(const Scene& scene) {
    return scene.integer("world.dimensions") == 3;
}

[[nodiscard]] inline glm::dvec3 to_glm(const Vector& vector) {
    return {vector.xyz[0], vector.xyz[1], vector.xyz[2]};
}

/// The mass of a uniform disc or a solid sphere at the world's density.
[[nodiscard]] double mass_of(const Scene& scene, double radius);

struct Region {
    glm::dvec3 low;
    glm::dvec3 high;
};

/// The bounds, or else a box with room to spare round all that the scene starts with.
[[nodiscard]] Region region_of(const Scene& scene);

}  // namespace sunaba
