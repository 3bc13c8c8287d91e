#pragma once

#include "app/ui/theme.hpp"
#include "app/window/shortcuts.hpp"

namespace sunaba {

/// A video's format, size and rate, and the take.
void draw_video_section(UiContext& ui, const Theme& theme);

}  // namespace sunaba
