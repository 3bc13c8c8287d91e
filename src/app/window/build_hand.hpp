#pragma once

#include "app/window/hand.hpp"
#include "session/world_view.hpp"

namespace sunaba {

/// The left button under Build. It follows a drag, sketches what that will make, and edits the scene when
/// the button comes up. It reads the world back in each frame in which it has something to mark.
class BuildHand {
public:
    /// `run` is the one that `view` shows.
    void play(Workbench& workbench, const WorldView& view, std::size_t run, const CanvasMouse& mouse);
    void rest();

    [[nodiscard]] std::span<const Mark> marks() const { return marks_; }

private:
    /// One frame's world, and how it is seen.
    struct Glance {
        const Scene& scene;
        const Readout& world;
        const WorldView& view;
    };

    [[nodiscard]] static Spot spot_at(const Glance& glance, glm::vec2 pixel, glm::vec3 depth);
    void follow(const Glance& glance, BuildTool tool, const CanvasMouse& mouse);
    void find_crossed_links(const Glance& glance);
    void sketch(const Glance& glance, BuildTool tool);
    void mark_ball(const Glance& glance, std::uint32_t number);
    void mark_selection(const Glance& glance, ThingId selection);

    std::optional<Gesture> gesture_;
    std::vector<glm::vec2> pixels_;  ///< The gesture's path on the canvas.
    int revision_ = 0;               ///< The workbench's, when the gesture began.
    std::vector<Mark> marks_;
};

}  // namespace sunaba
