#pragma once

#include <filesystem>
#include <string>

#include "core/key.hpp"
#include "core/thing_fields.hpp"

namespace sunaba {

/// A field's value as TOML. Reading it back gives the same bits.
[[nodiscard]] std::string field_to_toml(const Field& field, std::size_t dimensions);

/// How a scene file in `folder` names another file: relatively if that is in the folder or below it, so
/// that the two can be moved together.
[[nodiscard]] std::string name_from(const std::filesystem::path& folder, const std::string& file);

/// A world's lists as TOML, for a file in `folder`: all but the balls of the CSV file, which the scene names.
[[nodiscard]] std::string things_to_toml(const Things& things, std::size_t dimensions,
                                         const std::filesystem::path& folder);

/// A parameter's value, with a file's name as it is from the folder.
[[nodiscard]] std::string value_to_toml(const Parameter& parameter, const Value& value,
                                        const std::filesystem::path& folder);

}  // namespace sunaba
