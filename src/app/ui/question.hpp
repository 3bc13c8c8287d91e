#pragma once

#include "app/ui/theme.hpp"
#include "app/window/shortcuts.hpp"

namespace sunaba {

/// Shows the question that is waiting, if any. It steps aside while the file dialog is open.
void draw_question(UiContext& ui, const Theme& theme);

}  // namespace sunaba
