#include "core/tick_clock.hpp"

#include <algorithm>
#include <cmath>

#include "sunaba/input.hpp"

namespace sunaba {
namespace {

/// The scene may run this many ticks ahead of the clock or behind it. Without the slack, a frame
/// rate that matches the tick rate would stutter between no tick and two as the frames jitter.
constexpr double slack = 0.75;

}  // namespace

int TickClock::advance(double seconds) {
    const double elapsed = std::clamp(seconds * ticks_per_second, 0.0, double{max_ticks_per_frame});
    owed_ticks_ += elapsed;
    double ticks = std::round(elapsed);
    if (std::abs(owed_ticks_ - ticks) >= slack) ticks = std::round(owed_ticks_);
    ticks = std::clamp(ticks, 0.0, double{max_ticks_per_frame});
    owed_ticks_ -= ticks;
    return static_cast<int>(ticks);
}

double TickClock::seconds_to_next_tick() const {
    return std::max(0.0, slack - owed_ticks_) / ticks_per_second;
}

int affordable_ticks(int due, double seconds_each) {
    constexpr double budget_seconds = 1.0 / 20;
    if (due * seconds_each <= budget_seconds) return due;
    return std::max(static_cast<int>(budget_seconds / seconds_each), 1);
}

}  // namespace sunaba
