#pragma once

#include <toml++/toml.h>

#include "core/parameter.hpp"

namespace sunaba {

/// The node as a value, still to be checked. Throws an InputError if no value has its form.
[[nodiscard]] Value to_value(const Parameter& parameter, const toml::node& node);

/// Throws an InputError with the file and the line.
[[nodiscard]] toml::table parse_toml(std::string_view text, std::string_view file);

/// A table whose one key, "value", has the text's value in TOML, or else the text itself.
[[nodiscard]] toml::table parse_typed(std::string_view text);

}  // namespace sunaba
