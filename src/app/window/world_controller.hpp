#pragma once

#include "app/window/build_controller.hpp"
#include "app/window/controller.hpp"
#include "session/world_view.hpp"

namespace sunaba {

/// The left button uses the chosen tool, or builds, or inspects a contact while the world is paused.
/// The other buttons and the wheel move the camera.
class WorldController final : public Controller {
public:
    void update(Workbench& workbench, const CanvasMouse& mouse, int ticks) override;
    [[nodiscard]] std::optional<Ring> ring() const override { return ring_; }
    [[nodiscard]] std::span<const Outline> outlines() const override { return build_.outlines(); }
    [[nodiscard]] const char* hint(const Scene& scene) const override;

private:
    void move_camera(Workbench& workbench, const CanvasMouse& mouse);
    void press(const Workbench& workbench, const WorldView& view, glm::vec2 pixel);
    void run_ticks(Player& player, int ticks);

    BuildController build_;
    Input input_;
    glm::vec3 offset_{};   ///< From the mouse to the pointer, which holds a link by its nearer end.
    std::size_t run_ = 0;  ///< The one whose tile the mouse works in.
    std::optional<Pointer>
        pointer_;  ///< While the button is down: from the last tick's place to the present.
    std::optional<glm::vec2> last_pixel_;
    std::optional<Ring> ring_;
    std::chrono::steady_clock::time_point opened_ = std::chrono::steady_clock::now();
    bool tried_ = false;
    bool inspected_ = false;
    bool paused_ = false;
    bool building_ = false;
};

}  // namespace sunaba
