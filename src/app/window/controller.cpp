#include "app/window/controller.hpp"

#include <cmath>

#include "app/window/slider_scale.hpp"
#include "core/parameter_table.hpp"
#include "core/round_step.hpp"

namespace sunaba {

void scale_by_wheel(Editor& editor, Key key, float turns) {
    constexpr double factor_per_turn = 1.12;
    if (turns == 0) return;
    const double value = editor.shown().real(key);
    const Range reach = slider_range(editor.slider_for(key));
    // A value that was typed past the slider's end must not jump back to it.
    editor.edit(key, std::clamp(to_three_digits(value * std::pow(factor_per_turn, turns)),
                                std::min(value, reach.low), std::max(value, reach.high)));
}

void orbit(Editor& editor, glm::vec2 drag, Extent canvas) {
    const double degrees_per_pixel = 240.0 / canvas.height;
    const auto turned = [&](Key key, float pixels) {
        return std::round((editor.shown().real(key) + pixels * degrees_per_pixel) * 100);
    };
    const Range pitch = Key("view.pitch")->range;
    editor.edit("view.yaw", std::remainder(turned("view.yaw", -drag.x), 36000) / 100);
    editor.edit("view.pitch", std::clamp(turned("view.pitch", drag.y) / 100, pitch.low, pitch.high));
}

}  // namespace sunaba
