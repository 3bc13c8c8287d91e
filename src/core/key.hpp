#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "core/parameter.hpp"

namespace sunaba {

/// A row of the parameter table.
class Key {
public:
    /// A string literal converts at compile time, so a misspelt key does not build. A source that names a key
    /// includes core/parameter_table.hpp, which defines this. The others are not rebuilt for a new parameter.
    consteval Key(const char* name);

    [[nodiscard]] static std::optional<Key> find(std::string_view name);
    [[nodiscard]] static std::span<const Key> all();

    [[nodiscard]] constexpr std::size_t index() const { return index_; }
    const Parameter& operator*() const { return rows[index_]; }
    const Parameter* operator->() const { return &**this; }
    constexpr bool operator==(const Key&) const = default;

private:
    constexpr explicit Key(std::size_t index) : index_(index) {}

    static const std::span<const Parameter> rows;
    std::size_t index_;
};

}  // namespace sunaba
