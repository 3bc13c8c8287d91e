#pragma once

#include <glm/vec3.hpp>

#include "app/window/controller.hpp"

namespace sunaba {

/// A drag on the white ball takes it over. A drag elsewhere orbits, and the wheel zooms.
class BallsController final : public Controller {
public:
    void update(Workbench& workbench, const CanvasMouse& mouse, int ticks) override;
    [[nodiscard]] const char* hint(const Scene& scene) const override;

private:
    struct Drag {
        std::size_t camera;
        glm::vec3 centre;  ///< The ball's, when it was taken: it moves at this depth.
        glm::vec3 offset;  ///< From under the cursor to the ball's centre.
    };

    void press(const Session& session, const CanvasMouse& mouse);
    std::optional<Drag> drag_;
    glm::vec2 last_pixel_{};
    Input input_;
    bool tried_ = false;
};

}  // namespace sunaba
