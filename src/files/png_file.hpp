#pragma once

#include <filesystem>

#include "sunaba/image.hpp"

namespace sunaba {

void write_png(const std::filesystem::path& path, const Image& image);

}  // namespace sunaba
