#pragma once

#include "app/ui/theme.hpp"
#include "render/stage_legend.hpp"

namespace sunaba {

/// Says what the inspector's colours mean, in the present ImGui window.
void draw_legend(const StageLegend& legend, const Theme& theme);

}  // namespace sunaba
