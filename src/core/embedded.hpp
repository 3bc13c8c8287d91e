// Files that the build copies into the program, so that it runs from any folder.
#pragma once

#include <span>
#include <string_view>

namespace sunaba {

struct EmbeddedFile {
    std::string_view name;  ///< Relative to its folder, with forward slashes.
    std::string_view text;
};

[[nodiscard]] std::span<const EmbeddedFile> embedded_shaders();
[[nodiscard]] std::span<const EmbeddedFile> embedded_scenes();
[[nodiscard]] std::span<const EmbeddedFile> embedded_meshes();

}  // namespace sunaba
