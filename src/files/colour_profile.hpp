#pragma once

#include <string_view>

#include "sunaba/image.hpp"

namespace sunaba {

/// Takes pixels that an ICC profile describes to sRGB. With `is_for_print` they hold a JPEG's inverted inks,
/// and become opaque. Returns false, and leaves them alone, if there is no profile that suits them.
bool convert_to_srgb(Image& image, std::string_view profile, bool is_for_print = false);

}  // namespace sunaba
