// The panel's parts for live input and for video, and the live pointers on the canvas.
#pragma once

#include "app/window/shortcuts.hpp"

namespace sunaba {

/// Where it listens, the last messages, and the calibration's button.
void draw_listeners(UiContext& ui, Theme& theme);

/// A ring for each live pointer, and the calibration's target.
void draw_live_overlay(UiContext& ui, const Theme& theme, ImVec2 canvas);

}  // namespace sunaba
