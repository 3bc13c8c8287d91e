#pragma once

#include "app/ui/theme.hpp"
#include "app/window/shortcuts.hpp"

namespace sunaba {

/// The colour of one run's lines, and of its title over its tile.
[[nodiscard]] ImU32 colour_of_run(std::size_t run);

/// Draws a world's plots, if it asks for any, in a strip at the foot of the canvas.
/// Returns the size in pixels of what is left for the picture.
[[nodiscard]] Extent draw_plots(const UiContext& ui, const Theme& theme);

}  // namespace sunaba
