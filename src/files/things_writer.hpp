#pragma once

#include <string>

#include "core/things.hpp"

namespace sunaba {

/// A world's lists as TOML: all but the balls of the CSV file, which the scene names.
[[nodiscard]] std::string things_to_toml(const Things& things, std::size_t dimensions);

}  // namespace sunaba
