#pragma once

#include "app/ui/theme.hpp"
#include "app/window/workbench.hpp"

namespace sunaba {

/// The three first scenes as buttons, and under them a list of the others by category.
void draw_scene_browser(Workbench& workbench, const Theme& theme);

}  // namespace sunaba
