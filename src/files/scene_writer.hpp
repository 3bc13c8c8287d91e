#pragma once

#include <string>

#include "core/scene.hpp"

namespace sunaba {

/// A scene file that opens to an equal scene. It names every value, so a later change of a default
/// cannot alter it.
[[nodiscard]] std::string scene_to_toml(const Scene& scene);

}  // namespace sunaba
