#include "files/shader_folder.hpp"

#include <utility>
#include <vector>

#include <fmt/format.h>

#include "core/embedded.hpp"
#include "files/text_file.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

namespace fs = std::filesystem;

/// Errors are passed over: editors create and remove files while we look.
std::vector<fs::path> shader_paths(const fs::path& folder) {
    std::vector<fs::path> paths;
    std::error_code error;
    constexpr auto options =
        fs::directory_options::skip_permission_denied | fs::directory_options::follow_directory_symlink;
    for (fs::recursive_directory_iterator entry(folder, options, error); entry != end(entry);
         entry.increment(error)) {
        if (entry.depth() == 3) entry.disable_recursion_pending();
        const std::string type = extension_of(entry->path());
        const bool hidden = to_text(entry->path().filename()).starts_with('.');
        if (!hidden && (type == ".comp" || type == ".vert" || type == ".frag" || type == ".glsl")) {
            paths.push_back(entry->path());
        }
    }
    return paths;
}

}  // namespace

ShaderFiles built_in_shaders() {
    ShaderFiles files;
    for (const EmbeddedFile& file : embedded_shaders()) {
        files[std::string(file.name)] = {std::string(file.text), fmt::format("shaders/{}", file.name)};
    }
    return files;
}

ShaderFiles read_shader_folder(const fs::path& folder) {
    std::error_code ignored;
    if (!fs::is_directory(folder, ignored)) {
        throw InputError(
            fmt::format("cannot read shaders from {}: there is no such folder", to_text(folder)));
    }
    ShaderFiles files = built_in_shaders();
    bool replaces_any = false;
    for (const fs::path& path : shader_paths(folder)) {
        const std::string name = to_text(path.lexically_relative(folder).generic_u8string());
        replaces_any = replaces_any || files.contains(name);
        files[name] = {read_text_file(path, max_shader_mebibytes), to_text(path)};
    }
    if (!replaces_any) {
        throw InputError(
            fmt::format("{} holds none of Sunaba's shaders; it should have files such as sand/step.comp",
                        to_text(folder)));
    }
    return files;
}

bool ShaderFolderWatch::changed() {
    decltype(seen_) now;
    std::error_code ignored;
    for (const fs::path& path : shader_paths(folder_)) {
        now[path] = {fs::last_write_time(path, ignored), fs::file_size(path, ignored)};
    }
    return std::exchange(seen_, now) != now;
}

}  // namespace sunaba
