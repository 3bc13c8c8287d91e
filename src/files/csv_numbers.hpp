// Numbers as spreadsheets write them, with a point or a comma for decimals and the other for thousands.
#pragma once

#include <optional>
#include <string_view>

namespace sunaba {

/// What a cell means under each style of number. Most mean the same under both, or nothing under one.
struct CellReadings {
    std::optional<double> with_decimal_point;
    std::optional<double> with_decimal_comma;

    /// As "1,200" is, and "1.200".
    [[nodiscard]] bool is_ambiguous() const {
        return with_decimal_point && with_decimal_comma && *with_decimal_point != *with_decimal_comma;
    }
};

[[nodiscard]] CellReadings readings_of(std::string_view cell);

}  // namespace sunaba
