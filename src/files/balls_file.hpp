#pragma once

#include <string>
#include <vector>

#include "core/things.hpp"

namespace sunaba {

/// Takes a CSV with the columns x, y and radius, and any others of a state file. `file` names the text in
/// messages. Throws an InputError with the file and the line.
[[nodiscard]] std::vector<BallDef> parse_balls(std::string text, std::string file, std::size_t dimensions);

}  // namespace sunaba
