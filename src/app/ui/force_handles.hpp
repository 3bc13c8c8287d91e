#pragma once

#include "app/ui/theme.hpp"
#include "app/window/shortcuts.hpp"

namespace sunaba {

/// Over the canvas, for each force: its centre, an arrow for its strength, and a ring for its radius. Each
/// can be dragged.
void draw_force_handles(UiContext& ui, const Theme& theme);

}  // namespace sunaba
