// What an OSC address means, apart from the keys.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "files/scene_reader.hpp"

namespace sunaba {

[[nodiscard]] std::optional<Action> action_at(std::string_view address);

/// What carries the action out. Throws an InputError if it would do nothing in this scene.
[[nodiscard]] Input input_for(Action action, const Scene& scene);

/// Throws an InputError if there is none.
[[nodiscard]] const BuiltInScene& built_in_named(std::string_view name);

/// Those of the scene's addresses that a pattern matches. Throws an InputError if there are none.
[[nodiscard]] std::vector<std::string> addresses_matching(std::string_view pattern, const Scene& scene);

}  // namespace sunaba
