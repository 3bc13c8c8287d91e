#pragma once

#include "core/scene.hpp"
#include "gpu/layouts.hpp"

namespace sunaba {

/// Bounds a tick's cost. With 64 pointers it also keeps within llvmpipe's 65535 loop turns a shader.
inline constexpr std::uint32_t max_pushes_per_tick = 512;

/// Cuts a pointer's travel in one tick into pushes: one for each sixteenth of its radius, at least one.
[[nodiscard]] layout::Stroke plan_stroke(const Scene& scene, const Pointer& pointer);

/// Says for each place which strokes may reach a grain there. Its outer cells are empty, and stand for all
/// that lies beyond.
struct StrokeGrid {
    StrokeGrid(std::span<const layout::Stroke> strokes, float widest_grain);

    glm::vec2 corner{};
    glm::vec2 cells_per_unit{};
    std::array<glm::uvec2, std::size_t{layout::stroke_cells} * layout::stroke_cells> cells{};
};

}  // namespace sunaba
