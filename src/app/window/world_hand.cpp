#include "app/window/world_hand.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "core/world_scene.hpp"
#include "render/camera.hpp"

namespace sunaba {

void WorldHand::play(Workbench& workbench, const CanvasMouse& mouse, int ticks) {
    const Scene& scene = workbench.scene();
    turn_wheel(workbench, "view.zoom", mouse.wheel);
    if (mouse.right_held && is_3d(scene) && mouse.pixel && last_pixel_ && mouse.pixel != last_pixel_) {
        orbit(workbench, *mouse.pixel - *last_pixel_, mouse.canvas);
    }
    last_pixel_ = mouse.pixel;

    // In 3D the pointer is a ball as deep in the view as the world's middle.
    const Camera camera = world_camera(scene, mouse.canvas);
    const Region region = region_of(scene);
    const glm::vec3 middle = (region.low + region.high) / 2.0;
    const float pixels_per_unit = camera.focal_pixels / glm::distance(camera.eye, middle);
    ring_.reset();
    if (mouse.pixel)
        ring_ = Ring{*mouse.pixel, static_cast<float>(scene.real("world.pointer_radius")) * pixels_per_unit};

    const bool pushing = mouse.held && mouse.pixel;
    tried_ = tried_ || pushing;
    const glm::vec3 to = camera.point_under(mouse.pixel.value_or(glm::vec2(0)), middle);
    const glm::vec3 from = last_place_.value_or(to);
    input_.pointers.resize(pushing ? 1 : 0);
    for (int tick = 0; tick < ticks; ++tick) {
        const auto place = [&](int done) {
            const glm::vec3 point = glm::mix(from, to, static_cast<float>(done) / static_cast<float>(ticks));
            return Point{point.x, point.y, point.z};
        };
        for (Pointer& pointer : input_.pointers) pointer = {.last = place(tick), .position = place(tick + 1)};
        workbench.step(input_);
    }
    if (ticks > 0) last_place_ = to;
    if (!pushing || workbench.paused) last_place_.reset();
}

const char* WorldHand::hint(const Scene& scene) const {
    if (tried_) return nullptr;
    return is_3d(scene) ? "Drag to push the balls, and with the right button to orbit"
                        : "Drag to push the balls";
}

}  // namespace sunaba
