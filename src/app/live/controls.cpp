#include "app/live/controls.hpp"

#include <algorithm>
#include <cmath>

namespace sunaba {
namespace {

/// Where in its range the value is now, so that smoothing starts from there. Only a number can tell.
std::optional<double> present_level(const Scene& scene, const Control& control) {
    const auto* const now = std::get_if<double>(&scene.value_named(control.key));
    if (now == nullptr || control.range[0] == control.range[1]) return std::nullopt;
    const double low = std::get<double>(control.range[0]);
    return std::clamp((*now - low) / (std::get<double>(control.range[1]) - low), 0.0, 1.0);
}

}  // namespace

bool Controls::hear(const std::string& source, double number, const Scene& scene) {
    // A sound never stops moving.
    const bool is_sound = source.starts_with("audio:");
    if (is_learning && !is_sound) {
        is_learning = false;
        learnt = source;
        return true;
    }
    if (std::ranges::count(scene.score().controls, source, &Control::source) == 0) return false;
    number = std::clamp(number, 0.0, 1.0);
    Signal& signal = signals_[source];
    // A key counts however softly it is struck, and some buttons send their 1 and never a 0.
    const double threshold = source.starts_with("midi:note") ? 0 : 0.5;
    signal.has_risen = signal.has_risen ||
                       (number > threshold &&
                        (signal.number <= threshold || (!is_sound && signal.number == 1 && number == 1)));
    signal.is_new = signal.is_new || !is_sound || number != signal.number;
    signal.number = number;
    return true;
}

Input Controls::follow(const Scene& scene, double seconds) {
    Input input;
    for (const Control& control : scene.score().controls) {
        const auto heard = signals_.find(control.source);
        if (heard == signals_.end()) continue;
        const Signal& signal = heard->second;
        if (const std::optional<Action> action = action_named(control.key)) {
            if (signal.has_risen) input.actions.push_back(*action);
            continue;
        }
        // One that is at rest leaves its value to the panel.
        const std::pair name(control.source, control.key);
        if (!signal.is_new && !levels_.contains(name)) continue;
        double& level =
            levels_.try_emplace(name, present_level(scene, control).value_or(signal.number)).first->second;
        level = std::lerp(signal.number, level,
                          control.smoothing > 0 ? std::exp(-seconds / control.smoothing) : 0);
        if (std::abs(level - signal.number) < 1e-4) level = signal.number;
        Value value = blend(scene.parameter_named(control.key), control.range[0], control.range[1], level);
        if (value != scene.value_named(control.key)) input.edits.push_back({control.key, std::move(value)});
        if (level == signal.number) levels_.erase(name);
    }
    for (auto& [source, signal] : signals_) signal.is_new = signal.has_risen = false;
    return input;
}

std::optional<double> Controls::number_of(const std::string& source) const {
    const auto heard = signals_.find(source);
    return heard != signals_.end() ? std::optional(heard->second.number) : std::nullopt;
}

}  // namespace sunaba
