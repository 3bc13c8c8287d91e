// What each tool of Build makes of a drag. Sizes follow the world's, so the tools suit any scale.
#pragma once

#include "core/draft.hpp"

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
    remove
};

struct BuildToolText {
    std::string_view name;
    std::string_view help;
};

inline constexpr std::array<BuildToolText, 11> build_tools{{
    {"Select", "Click a thing to edit its values. A drag moves it, or pulls it while the world runs."},
    {"Ball", "Click to place a ball, or drag to give it a size."},
    {"Grains", "Drag out a box to fill with grains."},
    {"Wall", "Drag to draw a wall. A click makes a peg."},
    {"Rod", "Drag from one ball to another. An end in empty space gets a point."},
    {"Spring", "Drag from one ball to another. An end in empty space gets a point."},
    {"Actuator", "Drag from one ball to another, for a link whose length follows a wave."},
    {"Rope", "Draw a rope. An end on a ball is tied to it."},
    {"Pin", "Click a ball to pin it or set it free. A click in empty space makes a pin."},
    {"Cut", "Drag across links to cut them."},
    {"Delete", "Click a thing to take it out of the scene."},
}};

/// One end of a drag.
struct DragEnd {
    glm::dvec3 place{};                  ///< Under the mouse.
    std::optional<ThingId> thing{};      ///< What it is on.
    std::optional<std::int64_t> ball{};  ///< If that is a ball, or a point of a body,
    glm::dvec3 centre{};                 ///< and where that is now.
};

struct Gesture {
    DragEnd from{};
    DragEnd to{};
    bool is_click = true;
    std::vector<glm::dvec3> path{};
    std::vector<std::size_t> crossed_links{};
    glm::dvec3 sight{0, 0, -1};  ///< The direction in which the camera looks.
};

struct Revision {
    Scene scene;
    std::optional<ThingId> selection{};  ///< What to select. With none, the selection stays.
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
