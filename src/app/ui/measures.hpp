#pragma once

#include "app/ui/theme.hpp"
#include "app/window/shortcuts.hpp"

namespace sunaba {

/// Over a world: its axes and its grid in metres, the ruler, and the selected thing's live values.
void draw_measures(const UiContext& ui, const Theme& theme, ImVec2 canvas);

}  // namespace sunaba
