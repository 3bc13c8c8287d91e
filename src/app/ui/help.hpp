#pragma once

#include "app/ui/theme.hpp"
#include "app/window/shortcuts.hpp"

namespace sunaba {

/// The scene's description and the keys, in the middle of the canvas.
void draw_help(UiContext& ui, Theme& theme, ImVec2 canvas);

}  // namespace sunaba
