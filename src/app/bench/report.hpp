// What the benchmark found, and its two forms: a table and JSON.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gpu/device.hpp"

namespace sunaba {

/// The value that this share of them do not exceed.
[[nodiscard]] double percentile(std::vector<double> values, double share);

struct Target {
    double ratio;
    bool is_least = false;  ///< Otherwise it is the most.

    [[nodiscard]] bool is_met_by(double measured) const {
        return is_least ? measured >= ratio : measured <= ratio;
    }
};

struct Timing {
    std::string name;
    std::vector<double> milliseconds{};  ///< In each round.
    std::optional<double> ratio{};       ///< To the first timing of its section.
    std::optional<Target> target{};
};

struct Fact {
    std::string name;
    double value;
    std::string unit{};
};

struct Section {
    std::string title;
    std::vector<Timing> timings{};
    std::vector<Timing> passes{};  ///< Each sums its launches in one tick or frame.
    std::vector<Fact> facts{};
};

[[nodiscard]] std::string to_table(const Section& section);
[[nodiscard]] std::string to_json(const DeviceInfo& device, const std::vector<Section>& sections);

}  // namespace sunaba
