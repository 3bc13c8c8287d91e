#pragma once

#include "app/ui/theme.hpp"
#include "app/window/controller.hpp"
#include "app/window/shortcuts.hpp"

namespace sunaba {

/// What is laid over the canvas: the pointer's ring, the hint, the legend, the countdown, notices and help.
/// Only the help and a breakdown take the mouse; the sand can be pushed under all the rest.
void draw_overlays(UiContext& ui, Theme& theme, const Controller& controller);

}  // namespace sunaba
