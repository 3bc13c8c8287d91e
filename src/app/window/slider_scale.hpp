// Between a parameter's value and a place on its slider, from 0 to 1.
#pragma once

#include "core/parameter.hpp"

namespace sunaba {

[[nodiscard]] Range slider_range(const Parameter& parameter);
[[nodiscard]] double to_slider(const Parameter& parameter, double value);
/// Always a value that the parameter accepts.
[[nodiscard]] double from_slider(const Parameter& parameter, double place);

}  // namespace sunaba
