// The box round a selected rigid body, and what dragging it or its handles does.
#pragma once

#include "app/window/build_tools.hpp"

namespace sunaba {

/// Round all that an entry of Things::rigids makes, as it starts. They are in the order of Region::corner.
[[nodiscard]] std::vector<glm::dvec3> frame_corners(const Scene& scene, std::size_t index);

/// One at each corner, and one that turns it, `arm` above its top.
[[nodiscard]] std::vector<Handle> handles_of(const Scene& scene, std::size_t index, double arm);

/// Where the gesture takes a point of the body.
[[nodiscard]] glm::dvec3 handled(glm::dvec3 point, const RigidDef& rigid, const Gesture& gesture);
[[nodiscard]] RigidDef handled(RigidDef rigid, const Gesture& gesture, const Scene& scene);

}  // namespace sunaba
