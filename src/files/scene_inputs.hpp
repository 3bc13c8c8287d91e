#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/scene.hpp"

namespace sunaba {

struct SceneInput {
    std::string_view role;  ///< Such as "a [[mesh]]".
    std::string path;
};

/// The files on disk that a scene names, each once.
[[nodiscard]] std::vector<SceneInput> inputs_of(const Scene& scene);

}  // namespace sunaba
