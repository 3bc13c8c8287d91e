#include "app/window/toolbox.hpp"

#include <utility>

#include "core/world_scene.hpp"

namespace sunaba {

Toolbox::Toolbox(Player& player) : PlayerObserver(player), player_(&player) {
    suit_scene();
}

// An empty world waits to be built in, and linked things and bodies are made to be grabbed.
void Toolbox::suit_scene() {
    const Scene& scene = player_->scene();
    ruler.clear();
    const bool is_empty = scene.kind() == Kind::world && scene.things() == Things{};
    if (std::exchange(building, is_empty) || is_empty) player_->paused = is_empty;
    if (is_empty) build_tool = BuildTool::ball;
    if (has_links(scene) || rigids_of(scene).census.moving > 0) tool = Tool::grab;
}

}  // namespace sunaba
