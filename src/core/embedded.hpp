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
/// The meshes and the pictures of assets/scenes.
[[nodiscard]] std::span<const EmbeddedFile> embedded_assets();

/// The asset that a scene means by "built-in:NAME". Null for any other name, which is a path.
[[nodiscard]] inline const EmbeddedFile* find_asset(std::string_view name) {
    constexpr std::string_view prefix = "built-in:";
    for (const EmbeddedFile& file : embedded_assets()) {
        if (name.starts_with(prefix) && name.substr(prefix.size()) == file.name) return &file;
    }
    return nullptr;
}

}  // namespace sunaba
