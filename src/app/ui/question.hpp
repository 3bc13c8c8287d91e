#pragma once

#include "app/ui/theme.hpp"
#include "app/window/controls.hpp"

namespace sunaba {

/// Asks what the workbench wants to know, if anything. It steps aside while the file dialog is open.
void draw_question(Desk& desk, const Theme& theme);

}  // namespace sunaba
