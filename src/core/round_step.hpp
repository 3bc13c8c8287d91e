#pragma once

#include <cmath>

namespace sunaba {

/// For the marks of a scale: the least of 1, 2 or 5 times a power of ten that is at least that.
[[nodiscard]] inline double round_step(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

/// Rounded to three significant digits, so that what the panel shows is the value itself.
[[nodiscard]] inline double to_three_digits(double value) {
    if (std::abs(value) < 1e-9) return 0;
    const double decimals = 2 - std::floor(std::log10(std::abs(value)));
    // A power of ten is exact only when it is whole, so multiply or divide, whichever keeps it so.
    const double power = std::pow(10.0, std::abs(decimals));
    return decimals >= 0 ? std::round(value * power) / power : std::round(value / power) * power;
}

}  // namespace sunaba
