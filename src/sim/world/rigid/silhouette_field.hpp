#pragma once

#include <glm/vec4.hpp>

#include "sunaba/input.hpp"

namespace sunaba {

/// As shaders/world/rigid/silhouette.glsl reads it. With none, nothing touches it.
[[nodiscard]] std::vector<glm::vec4> field_of(const Silhouette* silhouette);

}  // namespace sunaba
