// The lists [[force]], [[animate]] and [[control]] of a scene file.
#pragma once

#include <toml++/toml.h>

#include "core/scene.hpp"

namespace sunaba {

/// Throws an InputError with the file and the line.
void read_score(const toml::table& root, Scene& scene, std::string_view file);

[[nodiscard]] std::string score_to_toml(const Scene& scene);

}  // namespace sunaba
