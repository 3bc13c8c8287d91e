#pragma once

#include <cstdint>

#include <glm/vec3.hpp>

#include "core/scene.hpp"

namespace sunaba {

/// The sizes of the grid in which liquid finds its neighbours. See shaders/world/liquid/cells.glsl.
struct LiquidGrid {
    LiquidGrid() = default;
    explicit LiquidGrid(const Scene& scene);

    [[nodiscard]] std::uint32_t cells() const { return across.x * across.y * across.z; }
    /// One invocation lays out a batch of cells, after it has summed the batches before.
    [[nodiscard]] std::uint32_t cells_a_batch() const;
    [[nodiscard]] std::uint32_t batches() const { return cells() / cells_a_batch(); }
    /// Of a buffer that has one for each cell, and more after those.
    [[nodiscard]] std::size_t elements() const;

    glm::uvec3 across{1};  ///< Powers of two.
};

}  // namespace sunaba
