#pragma once

#include "app/ui/theme.hpp"
#include "app/window/scrubber.hpp"

namespace sunaba {

/// The panel's track through the recent past. It is left out where no timeline is kept.
void draw_timeline(const Player& player, Scrubber& scrubber, const Theme& theme);

}  // namespace sunaba
