#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace sunaba {

struct Column {
    using Integers = std::vector<std::int64_t>;
    using Reals = std::vector<double>;
    using Texts = std::vector<std::string>;

    std::string_view name;
    std::variant<Integers, Reals, Texts> values;

    [[nodiscard]] std::size_t size() const {
        return std::visit([](const auto& list) { return list.size(); }, values);
    }
    /// Of a column that holds no texts.
    [[nodiscard]] double number_at(std::size_t row) const {
        const auto* const integers = std::get_if<Integers>(&values);
        return integers != nullptr ? static_cast<double>(integers->at(row)) : std::get<Reals>(values).at(row);
    }
};

/// Named columns of one length, as in a CSV file.
using Table = std::vector<Column>;

}  // namespace sunaba
