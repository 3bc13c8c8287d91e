#pragma once

#include <glm/vec2.hpp>

#include "core/scene.hpp"
#include "sunaba/image.hpp"

namespace sunaba {

/// The sand's field fitted whole into a canvas, centred and at one scale. Pixels count from the top left.
class FieldView {
public:
    FieldView(const Scene& scene, Extent canvas);

    [[nodiscard]] float pixels_per_unit() const { return pixels_per_unit_; }
    [[nodiscard]] glm::vec2 canvas() const { return canvas_; }

    [[nodiscard]] Point to_scene(glm::vec2 pixel) const {
        const glm::vec2 units = (pixel - canvas_ / 2.0F) / pixels_per_unit_;
        return {units.x, -units.y};
    }

    [[nodiscard]] glm::vec2 to_pixel(Point point) const {
        return canvas_ / 2.0F + glm::vec2(point.x, -point.y) * pixels_per_unit_;
    }

private:
    glm::vec2 canvas_;
    float pixels_per_unit_;
};

}  // namespace sunaba
