#include "sim/sand/stroke.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "core/parameter_table.hpp"

namespace sunaba {

layout::Stroke plan_stroke(const Scene& scene, const Pointer& pointer) {
    constexpr float pushes_per_radius = 16;
    // Keeps a travel of exactly three sixteenths, give or take rounding, at three pushes.
    constexpr float rounding_allowance = 1e-3F;

    const float radius =
        pointer.radius > 0 ? pointer.radius : static_cast<float>(scene.real("sand.pointer_radius"));
    const glm::vec2 end(pointer.position.x, pointer.position.y);
    const glm::vec2 travel = end - glm::vec2(pointer.last.x, pointer.last.y);
    const float length = glm::length(travel);
    const float pushes = std::min(std::ceil(length / radius * pushes_per_radius - rounding_allowance),
                                  float{max_pushes_per_tick});

    layout::Stroke stroke{
        .end = end, .heading = {1, 0}, .stride = radius, .radius = radius, .pushes = 1, .unused = 0};
    if (scene.flag("sand.sweep") && pushes > 1) {
        stroke.heading = travel / length;
        stroke.stride = length / pushes;
        stroke.pushes = static_cast<std::uint32_t>(pushes);
    }
    return stroke;
}

StrokeGrid::StrokeGrid(std::span<const layout::Stroke> strokes, float widest_grain) {
    const auto travel_of = [](const layout::Stroke& stroke) {
        return stroke.stride * static_cast<float>(stroke.pushes - 1);
    };
    const auto box_of = [&](const layout::Stroke& stroke) {
        const glm::vec2 start = stroke.end - stroke.heading * travel_of(stroke);
        const float reach = stroke.radius + widest_grain;
        return std::array{glm::min(start, stroke.end) - reach, glm::max(start, stroke.end) + reach};
    };
    std::array whole = box_of(strokes.front());
    for (const layout::Stroke& stroke : strokes)
        whole = {glm::min(whole[0], box_of(stroke)[0]), glm::max(whole[1], box_of(stroke)[1])};
    constexpr float last = layout::stroke_cells - 1;
    const glm::vec2 cell = glm::max(whole[1] - whole[0], 1e-6F) / (last - 2);
    corner = whole[0] - 1.5F * cell;
    cells_per_unit = 1.0F / cell;

    for (std::uint32_t index = 0; index < strokes.size(); ++index) {
        const layout::Stroke& stroke = strokes[index];
        const glm::uvec2 low(glm::clamp((box_of(stroke)[0] - corner) / cell - 0.01F, 0.0F, last));
        const glm::uvec2 high(glm::clamp((box_of(stroke)[1] - corner) / cell + 0.01F, 0.0F, last));
        const float reach = stroke.radius + widest_grain + 0.51F * glm::length(cell);
        for (glm::uvec2 at = low; at.y <= high.y;
             at = at.x < high.x ? at + glm::uvec2(1, 0) : glm::uvec2(low.x, at.y + 1)) {
            const glm::vec2 to_end = stroke.end - (corner + (glm::vec2(at) + 0.5F) * cell);
            const glm::vec2 aside = to_end - stroke.heading * std::clamp(glm::dot(to_end, stroke.heading),
                                                                         0.0F, travel_of(stroke));
            if (glm::dot(aside, aside) <= reach * reach)
                cells[at.y * layout::stroke_cells + at.x][index < 32 ? 0 : 1] |= 1U << index % 32;
        }
    }
}

}  // namespace sunaba
