#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <utility>

#include "core/parameter_table.hpp"

namespace sunaba {

/// A row of the table. A string literal converts to one at compile time, so a misspelt key does not build.
class Key {
public:
    consteval Key(const char* name) : index_(find(name).value().index_) {}

    [[nodiscard]] static constexpr std::optional<Key> find(std::string_view name) {
        for (const Key key : all()) {
            if (key->key == name) return key;
        }
        return std::nullopt;
    }

    [[nodiscard]] static constexpr std::array<Key, table::rows.size()> all() {
        return []<std::size_t... Index>(std::index_sequence<Index...>) {
            return std::array{Key(&table::rows[Index])...};
        }
        (std::make_index_sequence<table::rows.size()>());
    }

    [[nodiscard]] constexpr std::size_t index() const { return index_; }
    constexpr const Parameter& operator*() const { return table::rows[index_]; }
    constexpr const Parameter* operator->() const { return &**this; }
    constexpr bool operator==(const Key&) const = default;

private:
    constexpr explicit Key(const Parameter* row)
        : index_(static_cast<std::size_t>(row - table::rows.data())) {}

    std::size_t index_;
};

}  // namespace sunaba
