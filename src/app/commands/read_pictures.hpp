#pragma once

#include "core/scene.hpp"
#include "files/scene_pictures.hpp"

namespace sunaba {

/// For a session to start with. A long list tells its progress on standard error, and throws an Error if the
/// program is asked to stop.
[[nodiscard]] ScenePictures read_pictures(const Scene& scene);

}  // namespace sunaba
