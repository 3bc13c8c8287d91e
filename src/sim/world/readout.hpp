// The world's buffers as tables. These read back, so they block.
#pragma once

#include "sim/world/buffers.hpp"

namespace sunaba {

[[nodiscard]] Table read_balls(const WorldBuffers& buffers, std::span<const double> masses);

/// One row for each pair of the last tick, touching or not, in order of ids: a, b, and overlap as a
/// share of the smaller radius.
/// A collider's id is -1 minus its place in the scene, with the walls of the bounds last.
[[nodiscard]] Table read_pairs(const WorldBuffers& buffers);

[[nodiscard]] Table read_world_statistics(const WorldBuffers& buffers, std::span<const double> masses,
                                          const Scene& scene);

}  // namespace sunaba
