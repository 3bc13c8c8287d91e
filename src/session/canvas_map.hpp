#pragma once

#include "render/field_view.hpp"
#include "session/world_view.hpp"

namespace sunaba {

/// Between a scene's units and its picture, whose places run from 0 to 1 with y down. In a 3D world it works
/// as deep in the view as the world's middle.
class CanvasMap {
public:
    CanvasMap(const Session& session, Extent canvas)
        : pixels_(canvas.width, canvas.height), field_(session.scene(), canvas) {
        if (session.scene().kind() == Kind::world) world_.emplace(session, canvas, 0);
    }

    [[nodiscard]] Point to_scene(glm::vec2 place) const {
        if (!world_) return field_.to_scene(place * pixels_);
        const glm::vec3 point = world_->point_under(place * pixels_, world_->middle());
        return {point.x, point.y, point.z};
    }
    [[nodiscard]] glm::vec2 pixel_of(Point point) const {
        return world_ ? world_->pixel_of({point.x, point.y, point.z}) : field_.to_pixel(point);
    }
    [[nodiscard]] float pixels_per_unit() const {
        return world_ ? world_->pixels_per_metre(world_->middle()) : field_.pixels_per_unit();
    }
    /// How many scene units the picture is wide and high.
    [[nodiscard]] glm::vec2 size() const { return pixels_ / pixels_per_unit(); }

private:
    glm::vec2 pixels_;
    FieldView field_;
    std::optional<WorldView> world_;
};

}  // namespace sunaba
