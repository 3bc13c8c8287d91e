#pragma once

#include <filesystem>

#include "sunaba/image.hpp"

namespace sunaba {

[[nodiscard]] std::string encode_png(const Image& image);
void write_png(const std::filesystem::path& path, const Image& image);

}  // namespace sunaba
