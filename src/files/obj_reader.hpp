// Wavefront OBJ. The well-known libraries take a number that they cannot read as zero, and so cannot say
// where a file is broken.
#pragma once

#include <filesystem>
#include <string_view>

#include "core/mesh.hpp"

namespace sunaba {

inline constexpr std::size_t max_obj_mebibytes = 128;

/// Takes the vertices, their colours and the faces, and welds them. `file` names the text in messages.
/// Throws an InputError with the file and the line.
[[nodiscard]] Mesh parse_obj(std::string_view text, std::string_view file);

[[nodiscard]] Mesh read_obj_file(const std::filesystem::path& path);

}  // namespace sunaba
