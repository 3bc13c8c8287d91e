#pragma once

#include <filesystem>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "sunaba/image.hpp"

namespace sunaba {

[[nodiscard]] Image read_png(const std::filesystem::path& path);

[[nodiscard]] glm::ivec3 pixel_at(const Image& image, int x, int y);

/// The pixels with a channel above a threshold, and the box round them.
struct LitArea {
    int count = 0;
    glm::vec2 middle{};
    glm::ivec2 size{};
};
[[nodiscard]] LitArea lit_area(const Image& image, int threshold = 0);

[[nodiscard]] double mean_brightness(const Image& image);

}  // namespace sunaba
