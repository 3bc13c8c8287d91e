#pragma once

#include <functional>

#include "app/bench/report.hpp"
#include "gpu/gpu.hpp"
#include "gpu/profile.hpp"

namespace sunaba {

struct Work {
    std::string_view name;
    std::function<void()> run;
    std::optional<Target> target{};
};

/// The mean of so many runs, until the GPU has finished them.
double milliseconds_of(const Device& device, const std::function<void()>& run, int runs);

/// After a warm-up the works take turns, each for at least 40 ms. A ratio is the median of the rounds'
/// ratios, so that a noisy machine slows all alike.
[[nodiscard]] std::vector<Timing> compare(const Device& device, const std::vector<Work>& works, int rounds);

/// Runs one more frame with each of its launches timed.
void profile_frame(Gpu& gpu, Profile& profile, const std::function<void()>& run);
/// The costliest first.
[[nodiscard]] std::vector<Timing> passes_of(const Profile& profile);
[[nodiscard]] std::vector<Timing> passes_of(Gpu& gpu, const std::function<void()>& run, int frames);

/// What the device has done since `before`, in so many frames.
[[nodiscard]] std::vector<Fact> traffic_since(const DeviceCounters& before, const Device& device, int frames);

}  // namespace sunaba
