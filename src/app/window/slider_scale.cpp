#include "app/window/slider_scale.hpp"

#include <algorithm>
#include <cmath>

#include "core/round_step.hpp"

namespace sunaba {
namespace {

/// A logarithmic slider that starts at 0 is shifted by this share of its top.
double log_shift(Range range) {
    return range.low > 0 ? 0 : range.high / 200;
}

}  // namespace

Range slider_range(const Parameter& parameter) {
    return parameter.slider.high > parameter.slider.low ? parameter.slider : parameter.range;
}

double to_slider(const Parameter& parameter, double value) {
    const Range range = slider_range(parameter);
    const auto scaled = [&](double x) { return parameter.logarithmic ? std::log(x + log_shift(range)) : x; };
    return (scaled(std::clamp(value, range.low, range.high)) - scaled(range.low)) /
           (scaled(range.high) - scaled(range.low));
}

double from_slider(const Parameter& parameter, double place) {
    const Range range = slider_range(parameter);
    const double shift = log_shift(range);
    const double value =
        parameter.logarithmic
            ? (range.low + shift) * std::pow((range.high + shift) / (range.low + shift), place) - shift
            : std::lerp(range.low, range.high, place);
    return std::clamp(
        parameter.type == Type::integer ? std::round(to_three_digits(value)) : to_three_digits(value),
        range.low, range.high);
}

}  // namespace sunaba
