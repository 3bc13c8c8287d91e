#pragma once

#include <filesystem>
#include <string_view>

#include "sunaba/image.hpp"

namespace sunaba {

inline constexpr std::size_t max_image_mebibytes = 256;
inline constexpr int max_image_side = 16384;
inline constexpr std::int64_t max_image_pixels = std::int64_t{8192} * 8192;

/// Takes any PNG or JPEG, whatever its name, and an SVG by its name. It turns a JPEG as its EXIF says, and
/// takes colours from their profile to sRGB. Throws an InputError that names `file`.
[[nodiscard]] Image decode_image(std::string_view bytes, std::string_view file);

/// `file` is a path, or names a built-in picture.
[[nodiscard]] Image read_image(std::string_view file);

[[nodiscard]] bool is_named_as_image(const std::filesystem::path& path);

}  // namespace sunaba
