#pragma once

#include "app/ui/build_panel.hpp"
#include "app/ui/score_panel.hpp"
#include "app/ui/shape_list.hpp"
#include "app/window/shortcuts.hpp"

namespace sunaba {

/// Smoothed over the last frames.
struct FrameTimes {
    double work_seconds = 0;      ///< From a frame's start until it is handed to the screen.
    double interval_seconds = 0;  ///< From one frame's start to the next's.

    void add(double work, double interval) {
        const double weight = work_seconds > 0 ? 0.1 : 1;
        work_seconds += weight * (work - work_seconds);
        interval_seconds += weight * (std::max(interval, work) - interval_seconds);
    }
};

/// The column at the right: scenes, buttons, parameters and timings.
class Panel {
public:
    /// Returns the size in pixels of what is left for the canvas.
    Extent draw(UiContext& ui, Theme& theme, const PassTimers& timers, const FrameTimes& times);

private:
    void draw_parameters(UiContext& ui, Theme& theme, const PassTimers& timers);

    ParameterRows rows_;
    BuildPanel build_;
    ScorePanel score_;
    ShapeList shapes_;
    float footer_height_ = 0;
};

}  // namespace sunaba
