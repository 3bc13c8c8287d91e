#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace sunaba {

inline constexpr std::size_t max_shader_mebibytes = 1;

struct ShaderFile {
    std::string text;
    std::string origin;  ///< What an error calls it: its path on disk, or its built-in name.

    bool operator==(const ShaderFile&) const = default;
};

/// Shader files by their name below shaders/, such as "sand/step.comp".
using ShaderFiles = std::map<std::string, ShaderFile, std::less<>>;

[[nodiscard]] ShaderFiles built_in_shaders();

/// The built-in shaders, with those in `folder` in their place or beside them. Files are looked for one
/// level down, as in shaders/. Throws an InputError if the folder replaces none: it must be the wrong one.
[[nodiscard]] ShaderFiles read_shader_folder(const std::filesystem::path& folder);

/// Notices when a shader is saved, added or removed.
class ShaderFolderWatch {
public:
    explicit ShaderFolderWatch(std::filesystem::path folder) : folder_(std::move(folder)) {}

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

    /// Whether any file's time or size differs from the last call's. It lists the folder each time.
    [[nodiscard]] bool changed();

private:
    std::filesystem::path folder_;
    std::map<std::filesystem::path, std::pair<std::filesystem::file_time_type, std::uintmax_t>> seen_;
};

}  // namespace sunaba
