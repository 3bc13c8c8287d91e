#pragma once

#include "app/ui/theme.hpp"
#include "app/window/shortcuts.hpp"

namespace sunaba {

/// The panel's track through the recent past. It is left out where no timeline is kept.
void draw_timeline(UiContext& ui, const Theme& theme);

}  // namespace sunaba
