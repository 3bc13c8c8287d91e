// A world's state at tick 0.
#pragma once

#include <vector>

#include "core/scene.hpp"
#include "gpu/layouts.hpp"

namespace sunaba {

/// The scene's colliders, and then a plane for each wall of its bounds.
[[nodiscard]] std::vector<ColliderDef> all_colliders(const Scene& scene);

[[nodiscard]] layout::Collider to_layout(const ColliderDef& collider);

/// Every ball in id order, each with its mass. Throws an InputError for a fill that does not fit.
[[nodiscard]] std::vector<BallDef> starting_balls(const Scene& scene);

}  // namespace sunaba
