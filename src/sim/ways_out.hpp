#pragma once

#include <glm/vec2.hpp>

#include "sunaba/input.hpp"

namespace sunaba {

/// For each cell of a silhouette, the steps right and down to the nearest cell outside it. The frame's edge
/// is no way out, since a body goes on past it; so if all are inside, all the steps are zero.
[[nodiscard]] std::vector<glm::vec2> ways_out(const Silhouette& silhouette);

}  // namespace sunaba
