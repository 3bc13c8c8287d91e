// What each tool of Build makes of a drag.
#pragma once

#include "core/draft.hpp"
#include "core/substances.hpp"

namespace sunaba {

enum class BuildTool : std::uint8_t {
    select,
    ball,
    grains,
    wall,
    rod,
    spring,
    actuator,
    rope,
    pin,
    cut,
    remove,
    text,
    box,
    wheel,
    polygon,
    outline,
    hinge,
    motor,
    weld,
    slider,
    measure,
    pulley
};

struct BuildToolText {
    std::string_view name;
    std::string_view help;
};

inline constexpr std::array<BuildToolText, 22> build_tools{{
    {"Select",
     "Click a thing to edit it, and drag it or its handles. Shift, or a drag round them, selects many."},
    {"Ball", "Click to place a ball, or drag to give it a size."},
    {"Grains", "Drag out a box to fill with grains, or with liquid if the material is one."},
    {"Wall", "Drag to draw a wall. A click makes a peg."},
    {"Rod", "Drag between balls or bodies. An end in empty space gets a point."},
    {"Spring", "Drag between balls or bodies. An end in empty space gets a point."},
    {"Actuator", "Drag from one ball to another, for a link whose length follows a wave."},
    {"Rope", "Draw a rope. An end on a ball or a body is tied to it."},
    {"Pin", "Click a ball or a body to pin it or set it free. A click in empty space makes a pin."},
    {"Cut", "Drag across links and cords to cut them."},
    {"Delete", "Click a thing to take it out of the scene."},
    {"Text", "Click to place a word, or drag to size it. Each letter is a rigid body. Then type your own."},
    {"Box", "Drag out a rigid box. Drop a picture or a mesh on the window for any other shape."},
    {"Wheel", "Click to place a rigid ball that joints can hold, or drag to give it a size."},
    {"Polygon", "Click each corner of a rigid body, and then the first one again."},
    {"Outline", "Draw round a shape, and it becomes a rigid body."},
    {"Hinge", "Click a body to hinge it to the one behind it, or to the world."},
    {"Motor", "Click a body for a hinge that the left and right arrow keys drive."},
    {"Weld", "Click a body to weld it to the one behind it, or to the world."},
    {"Slider", "Drag from a body along the way that it may slide."},
    {"Measure", "Drag to lay a ruler. Drag on from one of its ends to measure an angle. A click clears it."},
    {"Pulley", "Draw a cord from one thing to another. It runs over the balls that you draw it round."},
}};

/// One end of a drag.
struct DragEnd {
    glm::dvec3 place{};                  ///< Under the mouse.
    std::optional<ThingId> thing{};      ///< What it is on.
    std::optional<std::int64_t> ball{};  ///< If that is a ball, or a point of a body,
    glm::dvec3 centre{};                 ///< and where that is now.
    std::vector<std::size_t> bodies{};   ///< The rigid ones there, from front to back.
    bool is_snapped = false;             ///< Its place is exact, and is not to be rounded.
    bool has_moved = false;              ///< The ball or those bodies, since the start.

    /// An edit is of the scene at tick 0, so one that is measured from a thing needs it to be there. Throws
    /// an InputError.
    void check_is_at_start() const;
};

/// What a rigid body is turned or resized by, or a wall's end.
struct Handle {
    bool turns = false;
    glm::dvec3 place{};
    glm::dvec3 pivot{};  ///< It stays where it is.
};

struct Gesture {
    DragEnd from{};
    DragEnd to{};
    bool is_click = true;
    std::vector<glm::dvec3> path{};
    std::vector<std::size_t> crossed_links{};
    std::vector<ThingId> crossed_cords{};
    std::vector<ThingId> dragged{};        ///< By Select.
    double snap = 0;                       ///< m; the step that it snaps to, or 0.
    std::optional<Handle> handle{};        ///< That it began on.
    glm::dvec3 sight{0, 0, -1};            ///< The direction in which the camera looks.
    const Substance* substance = nullptr;  ///< See Toolbox::substance.
};

struct Revision {
    Scene scene;
    std::vector<ThingId> selection{};  ///< What to select. With none, the selection stays.
};

/// The radius of what a tool would make of the gesture so far.
[[nodiscard]] double radius_for(BuildTool tool, const Gesture& gesture, const Scene& scene);

/// None if the gesture changes nothing.
/// Throws an InputError that says why it cannot be done.
[[nodiscard]] std::optional<Revision> apply_tool(BuildTool tool, const Gesture& gesture, const Scene& scene);

/// The fill of that box and count gives way to what has been built in it.
[[nodiscard]] Scene with_fewer_grains(const Scene& scene, const Region& box, std::int64_t count,
                                      std::int64_t room);

}  // namespace sunaba
