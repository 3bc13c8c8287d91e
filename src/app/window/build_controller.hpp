#pragma once

#include "app/window/controller.hpp"
#include "session/world_view.hpp"

namespace sunaba {

/// The left button under Build. It follows a drag, previews what that will make, and edits the scene when
/// the button comes up. It reads the world back in each frame in which it has something to outline.
class BuildController {
public:
    /// `run` is the one that `view` shows.
    void update(Workbench& workbench, const WorldView& view, std::size_t run, const CanvasMouse& mouse);
    void cancel();

    [[nodiscard]] std::span<const Outline> outlines() const { return outlines_; }

private:
    /// One frame's world, and how it is seen.
    struct FrameView {
        const Scene& scene;
        const Readout& world;
        const WorldView& view;
    };

    [[nodiscard]] static DragEnd drag_end_at(const FrameView& frame, glm::vec2 pixel, glm::vec3 depth);
    void press(Workbench& workbench, const FrameView& frame, glm::vec2 pixel);
    void measure(Ruler& ruler, const FrameView& frame, const CanvasMouse& mouse);
    void add_corner(Builder& builder, const FrameView& frame, glm::vec2 pixel);
    void follow(const FrameView& frame, BuildTool tool, const CanvasMouse& mouse);
    void find_crossed_links(const FrameView& frame);
    void preview(const FrameView& frame, BuildTool tool);
    void outline_ball(const FrameView& frame, std::uint32_t number);
    void outline_rigid(const FrameView& frame, std::size_t index, bool moves);
    void show_handles(const FrameView& frame, std::size_t index);
    void preview_polygon(const FrameView& frame, const CanvasMouse& mouse);
    void show_selection(const Workbench& workbench, const FrameView& frame);
    void outline_selection(const FrameView& frame, ThingId selection);

    std::optional<Gesture> gesture_;
    std::vector<glm::vec2> pixels_;           ///< The gesture's path on the canvas.
    int revision_ = 0;                        ///< The player's, when the gesture began.
    std::vector<glm::dvec3> corners_;         ///< Of a polygon, so far.
    std::optional<glm::vec2> measured_from_;  ///< Where a drag of the ruler began.
    std::vector<Handle> handles_;             ///< As they were last shown.
    std::vector<Outline> outlines_;
};

}  // namespace sunaba
