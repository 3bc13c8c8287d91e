#pragma once

#include "app/window/build_tools.hpp"
#include "app/window/player.hpp"
#include "app/window/ruler.hpp"

namespace sunaba {

/// What the left button is set to do. A scene that opens chooses the tool that suits it.
class Toolbox final : private PlayerObserver {
public:
    explicit Toolbox(Player& player);

    Tool tool = Tool::push;
    bool building = false;  ///< The left button uses `build_tool`, and not `tool`.
    BuildTool build_tool = BuildTool::select;
    const Substance* substance =
        nullptr;  ///< What Build makes things of, or null for the world's own material.
    bool snaps = false;
    std::optional<glm::dvec3> cursor;  ///< Where the mouse is in the world, under Build.
    Ruler ruler;
    bool sand_was_touched = false;
    bool is_remote_controlled = false;  ///< By a tracker, or as a kiosk. Then no stroke plays by itself.

private:
    void after_open() override { suit_scene(); }
    void suit_scene();

    Player* player_;
};

}  // namespace sunaba
