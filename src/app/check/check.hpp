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

struct Reading {
    std::string name;  ///< With its unit.
    double measured;
    Band expected;

    /// Never for a NaN.
    [[nodiscard]] bool passes() const { return measured >= expected.least && measured <= expected.most; }
};
using Readings = std::vector<Reading>;

struct Check {
    std::string name;
    std::function<Readings(Workshop&)> measure;
};
using Checks = std::vector<Check>;

struct CheckResult {
    std::string name;
    Readings readings{};
    std::vector<std::string> errors{};  ///< What the check threw, and what the driver reported.
    double seconds = 0;

    [[nodiscard]] bool passes() const;
};

/// Whatever the check throws goes into the result.
[[nodiscard]] CheckResult run_check(Workshop& workshop, const Check& check);

/// All of those below.
[[nodiscard]] Checks all_checks();

[[nodiscard]] Checks limit_checks();
// Of the sand and the three balls.
[[nodiscard]] Checks rule_checks();
[[nodiscard]] Checks rule_picture_checks();
[[nodiscard]] Checks rule_repeat_checks();
// Of discs or of spheres.
[[nodiscard]] Checks world_checks(int dimensions);
[[nodiscard]] Checks world_picture_checks(int dimensions);
[[nodiscard]] Checks world_repeat_checks(int dimensions);
[[nodiscard]] Checks link_checks(int dimensions);

}  // namespace sunaba
