// Scenes from TOML. Every failure is an InputError that says where the fault is.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene.hpp"

namespace sunaba {

/// The newest scene format that this version reads, and the one it writes.
inline constexpr std::int64_t scene_format = 1;
inline constexpr std::size_t max_scene_mebibytes = 16;

/// `file` names the text in messages, and paths in the text are relative to it.
[[nodiscard]] Scene parse_scene(std::string_view toml, std::string_view file);

[[nodiscard]] Scene read_scene_file(const std::filesystem::path& path);

struct BuiltInScene {
    std::string name;
    Scene scene;
};

/// The scenes of assets/scenes, by name.
[[nodiscard]] std::vector<BuiltInScene> built_in_scenes();

/// What a user means by SCENE: a built-in scene's name, or a file.
[[nodiscard]] Scene load_scene(std::string_view name_or_path);

/// A value as a user types it: TOML, or else a bare string. Scene::set checks it.
[[nodiscard]] Value parse_value(Key key, std::string_view text);

/// Carries out one "KEY=VALUE" of --set.
void apply_setting(Scene& scene, std::string_view setting);

}  // namespace sunaba
