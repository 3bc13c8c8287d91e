#include "sim/sand/stroke.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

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

}  // namespace sunaba
