#pragma once

#include <filesystem>
#include <string_view>

#include "core/mesh.hpp"

namespace sunaba {

[[nodiscard]] bool is_named_as_mesh(const std::filesystem::path& path);

/// Takes an STL file by its name, and any other as OBJ. `file` is a path, or names a built-in mesh. Throws an
/// InputError.
[[nodiscard]] Mesh read_mesh(std::string_view file);

}  // namespace sunaba
