// The parameter table as GLSL sees it: the key sand.restore_rate is the uniform sand.restore_rate.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/key.hpp"

namespace sunaba {

/// The name under which a shader includes `parameter_declarations`.
inline constexpr std::string_view parameters_include = "parameters";

/// A uniform struct for each table, and a constant such as view_mode_inverted for each choice.
[[nodiscard]] std::string parameter_declarations();

/// The parameter behind a uniform, if there is one.
[[nodiscard]] std::optional<Key> key_of_uniform(std::string_view uniform);

}  // namespace sunaba
