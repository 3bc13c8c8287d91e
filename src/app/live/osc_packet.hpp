#pragma once

#include <chrono>
#include <cstdint>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace sunaba {

using OscTime = std::chrono::system_clock::time_point;

struct OscMessage {
    std::string address;
    std::vector<std::variant<double, std::string>> arguments{};  ///< Any kind of number or flag is a double.
    OscTime due = OscTime::min();  ///< The latest time tag of the bundles round it.

    // Each throws an InputError if that argument is missing or of another kind.
    /// It is finite.
    [[nodiscard]] double number(std::size_t index) const;
    [[nodiscard]] std::int32_t whole_number(std::size_t index) const;
    [[nodiscard]] const std::string& text(std::size_t index) const;

    /// On one short line.
    [[nodiscard]] std::string shown() const;
};

/// The messages of one UDP packet, in order. Throws an InputError if any part is malformed.
[[nodiscard]] std::vector<OscMessage> parse_osc(std::span<const char> packet);

}  // namespace sunaba
