#include "app/bench/measure.hpp"

#include <algorithm>
#include <chrono>

namespace sunaba {
namespace {

constexpr double least_batch_milliseconds = 40;

}  // namespace

double milliseconds_of(const Device& device, const std::function<void()>& run, int runs) {
    device.gl.Finish();
    const auto start = std::chrono::steady_clock::now();
    for (int done = 0; done < runs; ++done) run();
    device.gl.Finish();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count() / runs;
}

std::vector<Timing> compare(const Device& device, const std::vector<Work>& works, int rounds) {
    std::vector<int> batches;
    std::vector<Timing> timings;
    for (const Work& work : works) {
        work.run();  // The driver may compile now.
        int& batch = batches.emplace_back(1);
        while (milliseconds_of(device, work.run, batch) * batch < least_batch_milliseconds) batch *= 2;
        timings.push_back({.name = std::string(work.name), .target = work.target});
    }
    std::vector<std::vector<double>> ratios(works.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t at = 0; at < works.size(); ++at) {
            timings[at].milliseconds.push_back(milliseconds_of(device, works[at].run, batches[at]));
            ratios[at].push_back(timings[at].milliseconds.back() / timings[0].milliseconds.back());
        }
    }
    for (std::size_t at = 1; at < works.size(); ++at) timings[at].ratio = percentile(ratios[at], 0.5);
    return timings;
}

void profile_frame(Gpu& gpu, Profile& profile, const std::function<void()>& run) {
    gpu.profile = &profile;
    profile.frame(run);
    gpu.profile = nullptr;
}

std::vector<Timing> passes_of(const Profile& profile) {
    std::vector<Timing> passes;
    for (const auto& [name, milliseconds] : profile.passes())
        passes.push_back({std::string(name), milliseconds});
    std::ranges::sort(passes, std::greater(),
                      [](const Timing& pass) { return percentile(pass.milliseconds, 0.5); });
    return passes;
}

std::vector<Timing> passes_of(Gpu& gpu, const std::function<void()>& run, int frames) {
    Profile profile(gpu.device);
    for (int frame = 0; frame < frames; ++frame) profile_frame(gpu, profile, run);
    return passes_of(profile);
}

std::vector<Fact> traffic_since(const DeviceCounters& before, const Device& device, int frames) {
    const DeviceCounters& now = device.counters;
    return {{"dispatches", static_cast<double>(now.dispatches - before.dispatches) / frames, "a tick"},
            {"blocking read-backs", static_cast<double>(now.read_backs - before.read_backs), "in all"},
            {"GPU allocations", static_cast<double>(now.allocations - before.allocations), "in all"}};
}

}  // namespace sunaba
