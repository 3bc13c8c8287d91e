#pragma once

#include <string_view>

#include "sunaba/image.hpp"

namespace sunaba {

/// Draws it 2048 pixels long. It loads no other file and no URL. Throws an InputError that names `file`, and
/// the line where the XML is at fault.
[[nodiscard]] Image decode_svg(std::string_view bytes, std::string_view file);

}  // namespace sunaba
