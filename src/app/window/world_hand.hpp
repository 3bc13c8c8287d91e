#pragma once

#include "app/window/hand.hpp"

namespace sunaba {

/// A drag pushes the balls. In 3D a drag with the right button orbits. The wheel zooms.
class WorldHand final : public Hand {
public:
    void play(Workbench& workbench, const CanvasMouse& mouse, int ticks) override;
    [[nodiscard]] std::optional<Ring> ring() const override { return ring_; }
    [[nodiscard]] const char* hint(const Scene& scene) const override;

private:
    Input input_;
    std::optional<glm::vec3> last_place_;
    std::optional<glm::vec2> last_pixel_;
    std::optional<Ring> ring_;
    bool tried_ = false;
};

}  // namespace sunaba
