#pragma once

#include "app/ui/theme.hpp"
#include "app/window/shortcuts.hpp"

namespace sunaba {

/// What is laid over a world: the titles of its runs, the count of pairs, an inspected contact, a breakdown.
void draw_world_cards(UiContext& ui, Theme& theme, ImVec2 canvas);

}  // namespace sunaba
