#pragma once

#include <string_view>

#include "core/mesh.hpp"

namespace sunaba {

/// Takes a binary or a text one, and turns its z upwards. Throws an InputError that names `file`, and the
/// line if it is text.
[[nodiscard]] Mesh parse_stl(std::string_view bytes, std::string_view file);

}  // namespace sunaba
