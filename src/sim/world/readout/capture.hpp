#pragma once

#include "sim/world/world.hpp"

namespace sunaba {

/// A scene that starts where the world, which runs `scene`, is now. Ropes, cloth, fills and poured grains
/// become plain balls, and each link keeps its rest length. Reads back, so it blocks.
[[nodiscard]] Scene captured(const Scene& scene, const World& world, std::int64_t tick);

}  // namespace sunaba
