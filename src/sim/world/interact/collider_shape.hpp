// The shaders' distance functions, compiled as C++.
#pragma once

#include <glm/glm.hpp>

#include "gpu/layouts.hpp"

namespace sunaba::layout {

using glm::abs, glm::clamp, glm::cos, glm::sin, glm::max, glm::min, glm::mix, glm::sqrt, glm::step, glm::vec3;

#define INLINE inline
#include "shared/collider_shape.glsl"
#undef INLINE

}  // namespace sunaba::layout
