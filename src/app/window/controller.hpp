#pragma once

#include <optional>
#include <span>

#include <glm/vec2.hpp>

#include "app/window/workbench.hpp"

namespace sunaba {

/// The mouse in one frame, as far as it is the canvas's and not a widget's. Pixels from the top left.
struct CanvasMouse {
    Extent canvas{};
    std::optional<glm::vec2>
        pixel{};  ///< None when it is over a widget, dragging one, or outside the window.
    std::span<const glm::vec2> path{};  ///< Where it has been since the last frame.
    bool pressed = false;               ///< The left button went down on the canvas in this frame.
    bool held = false;                  ///< That press goes on.
    bool right_held = false;
    bool middle_held = false;
    bool shift = false;
    float wheel = 0;

    [[nodiscard]] bool on_canvas(glm::vec2 place) const {
        return place.x >= 0 && place.y >= 0 && place.x < static_cast<float>(canvas.width) &&
               place.y < static_cast<float>(canvas.height);
    }
};

/// In pixels.
struct Ring {
    glm::vec2 centre;
    float radius;
};

/// An outline over the canvas, in pixels: a ring round `from`, a line with round ends, or a box.
struct Outline {
    enum class Shape : std::uint8_t { ring, line, box };

    Shape shape;
    glm::vec2 from;
    glm::vec2 to{};
    float radius = 0;
};

/// What the mouse does in one kind of scene.
class Controller {
public:
    Controller() = default;
    virtual ~Controller() = default;
    Controller(const Controller&) = delete;
    Controller& operator=(const Controller&) = delete;

    /// Turns the frame's mouse into edits and pointers, and runs the frame's ticks with them.
    virtual void update(Workbench& workbench, const CanvasMouse& mouse, int ticks) = 0;

    /// The pointer to draw a ring round, if any.
    [[nodiscard]] virtual std::optional<Ring> ring() const { return std::nullopt; }
    [[nodiscard]] virtual std::span<const Outline> outlines() const { return {}; }
    /// What to tell someone who has not tried yet; null once they have.
    [[nodiscard]] virtual const char* hint(const Scene& scene) const = 0;
};

/// Scales a parameter by turns of the wheel, within its slider's reach.
void scale_by_wheel(Editor& editor, Key key, float turns);

/// Turns the camera of a 3D scene by a drag in pixels.
void orbit(Editor& editor, glm::vec2 drag, Extent canvas);

}  // namespace sunaba
