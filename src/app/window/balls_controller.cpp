#include "app/window/balls_controller.hpp"

#include <cmath>

#include "core/parameter_table.hpp"
#include "render/camera.hpp"

namespace sunaba {

void BallsController::update(Workbench& workbench, const CanvasMouse& mouse, int ticks) {
    scale_by_wheel(workbench.editor, "view.zoom", mouse.wheel);
    if (mouse.pressed) press(workbench.player.session(), mouse);
    if (!mouse.held) drag_.reset();
    const glm::vec2 pixel = mouse.pixel.value_or(last_pixel_);
    if (mouse.held && !drag_ && pixel != last_pixel_)
        orbit(workbench.editor, pixel - last_pixel_, mouse.canvas);
    last_pixel_ = pixel;

    input_.pointers.clear();
    if (drag_) {
        const Camera camera = opposite_cameras(workbench.player.scene(), mouse.canvas).at(drag_->camera);
        const glm::vec3 centre = camera.point_under(pixel, drag_->centre) + drag_->offset;
        const Point place{centre.x, centre.y, centre.z};
        input_.pointers.push_back({.last = place, .position = place});
    }
    for (int tick = 0; tick < ticks; ++tick) workbench.player.step(input_);
}

void BallsController::press(const Session& session, const CanvasMouse& mouse) {
    tried_ = true;
    last_pixel_ = mouse.pixel.value_or(last_pixel_);
    // The one read-back that the window makes by itself: four balls, once for a click.
    const Table balls = session.read_state();
    const glm::vec3 centre(values_of(balls, "x")[0], values_of(balls, "y")[0], values_of(balls, "z")[0]);
    const auto cameras = opposite_cameras(session.scene(), mouse.canvas);
    const std::size_t side = last_pixel_.x < static_cast<float>(cameras[1].left) ? 0 : 1;
    const Camera& camera = cameras.at(side);
    if (camera.sees_sphere(last_pixel_, centre, static_cast<float>(values_of(balls, "radius")[0]))) {
        drag_ = Drag{side, centre, centre - camera.point_under(last_pixel_, centre)};
    }
}

const char* BallsController::hint(const Scene& /*scene*/) const {
    return tried_ ? nullptr : "Drag the white ball, or drag elsewhere to orbit";
}

}  // namespace sunaba
