#pragma once

#include <vector>

#include "app/window/controller.hpp"
#include "render/field_view.hpp"

namespace sunaba {

/// The mouse pushes sand by hovering. Until it first does, a stroke plays by itself.
class SandController final : public Controller {
public:
    /// Plays the start of the stroke at once, so that the first frame already shows a furrow.
    /// Someone who has touched sand before gets the stroke only in a view that would open black.
    explicit SandController(Workbench& workbench);

    void update(Workbench& workbench, const CanvasMouse& mouse, int ticks) override;
    [[nodiscard]] std::optional<Ring> ring() const override;
    [[nodiscard]] const char* hint(const Scene& scene) const override;

private:
    void follow(const Scene& scene, const CanvasMouse& mouse);
    /// Keeps only where the pointer is now, if it is still on the canvas.
    void forget_travel();
    void play_demo(Player& player, std::int64_t ticks);
    /// The place at `share`, from 0 to 1, of the way through the path's points.
    [[nodiscard]] Point along_path(float share) const;

    std::vector<Point> path_;  ///< From the last tick's place to the mouse. Empty while lifted.
    Input input_;
    std::optional<Point> ring_;
    std::optional<FieldView> view_;
    float ring_radius_ = 0;
    Extent canvas_;
    Pair field_size_{};
    bool touched_ = false;
    bool leaving_ = false;  ///< The mouse is off the canvas; the pointer lifts at the end of its path.
    std::int64_t demo_tick_ = 0;
    std::int64_t lifted_ticks_ = 0;
};

}  // namespace sunaba
