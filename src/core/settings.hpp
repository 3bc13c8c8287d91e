#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "core/key.hpp"

namespace sunaba {

/// The value in force of every parameter. It is all of a scene that a shader sees.
class Settings {
public:
    [[nodiscard]] const Value& value(Key key) const { return in_force[key.index()]; }
    [[nodiscard]] bool flag(Key key) const { return std::get<bool>(value(key)); }
    [[nodiscard]] std::int64_t integer(Key key) const { return std::get<std::int64_t>(value(key)); }
    [[nodiscard]] double real(Key key) const { return std::get<double>(value(key)); }
    [[nodiscard]] Pair pair(Key key) const { return std::get<Pair>(value(key)); }
    [[nodiscard]] const std::string& text(Key key) const { return std::get<std::string>(value(key)); }
    /// The position of a choice among its parameter's choices.
    [[nodiscard]] std::size_t choice(Key key) const {
        return static_cast<std::size_t>(std::ranges::find(key->choices, text(key)) - key->choices.begin());
    }

protected:
    std::vector<Value> in_force;  ///< In the table's order.
};

}  // namespace sunaba
