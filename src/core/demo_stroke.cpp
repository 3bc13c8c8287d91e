#include "core/demo_stroke.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sunaba {
namespace {

constexpr std::int64_t stroke_ticks = 60;
constexpr std::int64_t period_ticks = 170;

Point along_wave(std::int64_t tick, bool backwards, Pair field_size) {
    constexpr double pi = std::numbers::pi;
    const double share = 0.5 - 0.5 * std::cos(pi * static_cast<double>(tick) / stroke_ticks);
    const double x = (backwards ? -0.76 : 0.76) * (share - 0.5);
    const double y = 0.2 * std::sin(2.6 * pi * share - 0.35);
    return {static_cast<float>(x * field_size[0]), static_cast<float>(y * field_size[1])};
}

}  // namespace

std::optional<Pointer> demo_stroke(std::int64_t tick, Pair field_size) {
    const std::int64_t age = tick % period_ticks;
    if (age > stroke_ticks) return std::nullopt;
    const bool backwards = (tick / period_ticks) % 2 == 1;
    return Pointer{.last = along_wave(std::max<std::int64_t>(age - 1, 0), backwards, field_size),
                   .position = along_wave(age, backwards, field_size)};
}

}  // namespace sunaba
