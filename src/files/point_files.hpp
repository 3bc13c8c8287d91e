// A state as points, for programs that draw or analyse them.
#pragma once

#include <filesystem>

#include "core/table.hpp"

namespace sunaba {

[[nodiscard]] bool is_point_file(const std::filesystem::path& path);

/// Writes binary PLY, VTK or NPY, by the path's extension, whole or not at all. Throws an Error if it cannot.
void write_point_file(const std::filesystem::path& path, const Cloud& cloud);

}  // namespace sunaba
