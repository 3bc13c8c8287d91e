#include "core/key.hpp"

#include <vector>

#include "core/parameter_table.hpp"

namespace sunaba {

constinit const std::span<const Parameter> Key::rows = table::rows;

std::optional<Key> Key::find(std::string_view name) {
    const auto found = std::ranges::find(rows, name, &Parameter::key);
    if (found == rows.end()) return std::nullopt;
    return Key(static_cast<std::size_t>(found - rows.begin()));
}

std::span<const Key> Key::all() {
    static const std::vector<Key> keys = [] {
        std::vector<Key> list;
        list.reserve(rows.size());
        for (std::size_t index = 0; index < rows.size(); ++index) list.push_back(Key(index));
        return list;
    }();
    return keys;
}

}  // namespace sunaba
