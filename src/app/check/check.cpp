#include "app/check/check.hpp"

#include <algorithm>
#include <chrono>

namespace sunaba {

bool CheckResult::passes() const {
    return errors.empty() && !measurements.empty() && std::ranges::all_of(measurements, &Measurement::passes);
}

CheckResult run_check(Workshop& workshop, const DeviceCheck& check) {
    const auto start = std::chrono::steady_clock::now();
    CheckResult result{check.name};
    try {
        result.measurements = check.measure(workshop);
    } catch (const std::exception& error) {
        result.errors.emplace_back(error.what());
        workshop.clear();
    }
    for (const std::string& message : workshop.device().take_errors()) {
        // A fault in a tick comes again in every tick.
        const std::string error = "OpenGL: " + message;
        if (std::ranges::count(result.errors, error) == 0) result.errors.push_back(error);
    }
    result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return result;
}

DeviceChecks all_checks() {
    DeviceChecks all;
    const auto add = [&all](std::initializer_list<DeviceChecks> lists) {
        for (const DeviceChecks& list : lists) all.insert(all.end(), list.begin(), list.end());
    };
    add({limit_checks(), uniform_checks(), rule_checks(), rule_picture_checks(), rule_repeat_checks()});
    // Worlds with the same kernels follow each other: those with links come last.
    for (const int dimensions : {2, 3}) {
        add({world_checks(dimensions), world_picture_checks(dimensions), world_repeat_checks(dimensions),
             rigid_checks(dimensions), liquid_checks(dimensions), link_checks(dimensions)});
    }
    return all;
}

}  // namespace sunaba
