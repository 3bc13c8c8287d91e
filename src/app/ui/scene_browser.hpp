#pragma once

#include "app/ui/theme.hpp"
#include "app/window/scene_switcher.hpp"

namespace sunaba {

/// The three first scenes as buttons, and under them a list of the others by category.
void draw_scene_browser(SceneSwitcher& switcher, const Player& player, const Theme& theme);

}  // namespace sunaba
