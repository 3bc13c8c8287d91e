// A world's lists of things in a scene file: [[ball]], [[fill]], [[plane]], [[sphere]], [[capsule]], [[box]].
#pragma once

#include <filesystem>
#include <string>

#include <toml++/toml.h>

#include "core/things.hpp"

namespace sunaba {

/// Throws an InputError with the file and the line.
[[nodiscard]] Things read_things(const toml::table& root, std::string_view file, std::size_t dimensions);

/// Reads a CSV with the columns x, y and radius, and any others of a state file, into `things`.
void read_balls_file(Things& things, const std::filesystem::path& path, std::size_t dimensions);

/// All but the balls of the CSV file, which the scene names.
[[nodiscard]] std::string things_to_toml(const Things& things, std::size_t dimensions);

}  // namespace sunaba
