#pragma once

#include "app/ui/parameter_rows.hpp"

namespace sunaba {

/// The panel's parts for the score: the selected keyframe, the forces and the controls.
class ScorePanel {
public:
    void draw_keyframe(UiContext& ui, ParameterRows& rows, Theme& theme);
    static void draw_forces(UiContext& ui, ParameterRows& rows, Theme& theme);
    void draw_controls(UiContext& ui, ParameterRows& rows, Theme& theme);

private:
    /// Returns false if the user has removed it.
    bool draw_control(UiContext& ui, Control& control, std::size_t index, ParameterRows& rows, Theme& theme);

    std::optional<KeyframeId> shown_;
    std::size_t learner_ = 0;  ///< The control that gets the next source that is learnt.
};

}  // namespace sunaba
