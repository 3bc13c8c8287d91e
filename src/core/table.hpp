#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sunaba/table.hpp"

namespace sunaba {

/// A state as a drawing program wants it.
struct Cloud {
    Table table{};
    std::vector<std::array<std::uint8_t, 3>> colours{};  ///< For each row, or none.
    std::vector<std::array<std::uint32_t, 3>> faces{};   ///< Of rows.
};

/// The values of a column that the table is known to have.
template <class Values = Column::Reals>
[[nodiscard]] const Values& values_of(const Table& table, std::string_view name) {
    const auto index = std::ranges::find(table, name, &Column::name) - table.begin();
    return std::get<Values>(table.at(static_cast<std::size_t>(index)).values);
}

/// A column whose value in each row is `value_at(row)`: integers if that is one, else reals.
template <class Function>
[[nodiscard]] Column make_column(std::string_view name, std::size_t rows, Function value_at) {
    constexpr bool whole = std::is_integral_v<decltype(value_at(rows))>;
    std::conditional_t<whole, Column::Integers, Column::Reals> values(rows);
    for (std::size_t row = 0; row < rows; ++row) {
        values[row] = static_cast<typename decltype(values)::value_type>(value_at(row));
    }
    return {name, std::move(values)};
}

/// Builds a table with one row for each element of a list.
template <class Row>
struct Columns {
    const std::vector<Row>& rows;
    Table table{};

    template <class Function>
    void add(std::string_view name, Function value_of) {
        table.push_back(make_column(name, rows.size(), [&](std::size_t row) { return value_of(rows[row]); }));
    }

    template <class Function>
    void add_vector(std::array<std::string_view, 3> names, Function vector_of) {
        // Adding zero turns -0 into 0.
        for (int axis = 0; axis < 3; ++axis)
            add(names.at(static_cast<std::size_t>(axis)),
                [&](const Row& row) { return vector_of(row)[axis] + 0.0; });
    }
};

/// A column of one row.
template <class Number>
[[nodiscard]] Column make_cell(std::string_view name, Number value) {
    return make_column(name, 1, [value](std::size_t) { return value; });
}

/// A column with one value in as many rows as `beside` has.
template <class Number>
[[nodiscard]] Column constant_column(std::string_view name, const Table& beside, Number value) {
    return make_column(name, beside.front().size(), [value](std::size_t) { return value; });
}

/// `table` has the same columns as `rows`, or none yet.
inline void append_rows(Table& table, Table rows) {
    if (table.empty()) return table.swap(rows);
    for (std::size_t column = 0; column < table.size(); ++column) {
        std::visit(
            [&]<class Values>(Values& values) {
                const auto& more = std::get<Values>(rows.at(column).values);
                values.insert(values.end(), more.begin(), more.end());
            },
            table[column].values);
    }
}

}  // namespace sunaba
