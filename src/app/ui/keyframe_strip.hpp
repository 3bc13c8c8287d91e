#pragma once

#include "app/ui/theme.hpp"
#include "app/window/shortcuts.hpp"

namespace sunaba {

/// The scene's time and its keyframes, under the canvas. Returns the size in pixels of what is left for that.
Extent draw_keyframe_strip(UiContext& ui, const Theme& theme);

/// Puts an edited track in the scene. The selection follows its keyframe, if that has passed another.
void change_track(UiContext& ui, Track track);

}  // namespace sunaba
