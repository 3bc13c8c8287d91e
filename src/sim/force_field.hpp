#pragma once

#include "core/scene.hpp"
#include "gpu/program.hpp"

namespace sunaba {

inline constexpr std::size_t texels_of_forces = 4 * max_forces;

/// Whether any force has a strength.
[[nodiscard]] bool has_forces(const Scene& scene);

/// Gives a kernel that includes shaders/shared/forces.glsl what it needs for that tick. The release sweeps
/// across `homes`.
void hand_over_forces(const Scene& scene, std::int64_t tick, const Region& homes, Buffer& forces,
                      const Program& kernel);

}  // namespace sunaba
