// What a check of the device is, and how one is run.
#pragma once

#include <functional>
#include <limits>
#include <string>
#include <vector>

#include "app/check/workshop.hpp"

namespace sunaba {

/// The values that pass, with both ends. One end may be infinite.
struct Band {
    double least = -std::numeric_limits<double>::infinity();
    double most = std::numeric_limits<double>::infinity();

    static Band exactly(double value) { return {value, value}; }
    static Band around(double value, double error) { return {value - error, value + error}; }
    /// Within that share of a positive value.
    static Band within(double value, double share) { return around(value, share * value); }
    static Band at_least(double value) { return {.least = value}; }
    static Band at_most(double value) { return {.most = value}; }
};

struct Measurement {
    std::string name;  ///< With its unit.
    double measured;
    Band expected;

    /// Never for a NaN.
    [[nodiscard]] bool passes() const { return measured >= expected.least && measured <= expected.most; }
};
using Measurements = std::vector<Measurement>;

struct DeviceCheck {
    std::string name;
    std::function<Measurements(Workshop&)> measure;
};
using DeviceChecks = std::vector<DeviceCheck>;

struct CheckResult {
    std::string name;
    Measurements measurements{};
    std::vector<std::string> errors{};  ///< What the check threw, and what the driver reported.
    double seconds = 0;

    [[nodiscard]] bool passes() const;
};

/// Whatever the check throws goes into the result.
[[nodiscard]] CheckResult run_check(Workshop& workshop, const DeviceCheck& check);

/// All of those below.
[[nodiscard]] DeviceChecks all_checks();

[[nodiscard]] DeviceChecks limit_checks();
[[nodiscard]] DeviceChecks uniform_checks();
// Of the sand and the three balls.
[[nodiscard]] DeviceChecks rule_checks();
[[nodiscard]] DeviceChecks rule_picture_checks();
[[nodiscard]] DeviceChecks rule_repeat_checks();
// Of discs or of spheres.
[[nodiscard]] DeviceChecks world_checks(int dimensions);
[[nodiscard]] DeviceChecks world_picture_checks(int dimensions);
[[nodiscard]] DeviceChecks world_repeat_checks(int dimensions);
[[nodiscard]] DeviceChecks link_checks(int dimensions);
/// With the next two.
[[nodiscard]] DeviceChecks rigid_checks(int dimensions);
[[nodiscard]] DeviceCheck rigid_repeat_check(int dimensions);
[[nodiscard]] DeviceCheck rigid_picture_check(int dimensions);
[[nodiscard]] DeviceChecks liquid_checks(int dimensions);
[[nodiscard]] DeviceCheck liquid_repeat_check(int dimensions);
[[nodiscard]] DeviceCheck liquid_picture_check(int dimensions);

}  // namespace sunaba
