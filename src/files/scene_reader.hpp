// Scenes from TOML. Every failure is an InputError that says where the fault is.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene.hpp"
#include "files/packed_files.hpp"

namespace sunaba {

/// The newest scene format that this version reads, and the one it writes.
inline constexpr std::int64_t scene_format = 1;
inline constexpr std::size_t max_scene_mebibytes = 64;

/// `file` names the text in messages, and paths in the text are relative to it. Given `packed` files,
/// it takes its meshes and its table of balls from there.
[[nodiscard]] Scene parse_scene(std::string_view toml, std::string_view file,
                                const PackedFiles* packed = nullptr);

/// An OBJ or STL file gets a scene in which it is a soft body, and a picture one in which it is sand.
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
[[nodiscard]] Value parse_value(const Parameter& parameter, std::string_view text);

/// Sets a parameter, or NAME.KEY of a force or of each thing of that name, in every variant and at all times.
void set_as_text(Scene& scene, std::string_view name, std::string_view value);
/// Carries out one "KEY=VALUE" of --set.
void apply_setting(Scene& scene, std::string_view setting);

}  // namespace sunaba
