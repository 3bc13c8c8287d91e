#include "support/pictures.hpp"

#include <algorithm>
#include <memory>

#include <glm/common.hpp>
#include <spng.h>

#include "support/files.hpp"

namespace sunaba {

Image read_png(const std::filesystem::path& path) {
    const std::string bytes = read_all(path);
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> decoder(spng_ctx_new(0), spng_ctx_free);
    spng_set_png_buffer(decoder.get(), bytes.data(), bytes.size());
    spng_ihdr header{};
    if (spng_get_ihdr(decoder.get(), &header) != SPNG_OK) throw Error(path.string() + " is not a PNG");
    Image image{{static_cast<int>(header.width), static_cast<int>(header.height)},
                std::vector<std::uint8_t>(std::size_t{4} * header.width * header.height)};
    EXPECT_EQ(spng_decode_image(decoder.get(), image.rgba.data(), image.rgba.size(), SPNG_FMT_RGBA8, 0),
              SPNG_OK);
    return image;
}

glm::ivec3 pixel_at(const Image& image, int x, int y) {
    const std::size_t start = 4 * static_cast<std::size_t>(y * image.size.width + x);
    return {image.rgba.at(start), image.rgba.at(start + 1), image.rgba.at(start + 2)};
}

LitArea lit_area(const Image& image, int threshold) {
    int count = 0;
    glm::ivec2 low(image.size.width, image.size.height);
    glm::ivec2 high(0);
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            const glm::ivec3 colour = pixel_at(image, x, y);
            if (std::max({colour.x, colour.y, colour.z}) <= threshold) continue;
            ++count;
            low = glm::min(low, {x, y});
            high = glm::max(high, {x + 1, y + 1});
        }
    }
    return {count, glm::vec2(low + high) / 2.0F, high - low};
}

double mean_brightness(const Image& image) {
    double sum = 0;
    for (std::size_t i = 0; i < image.rgba.size(); i += 4)
        sum += image.rgba[i] + image.rgba[i + 1] + image.rgba[i + 2];
    return sum / (0.75 * static_cast<double>(image.rgba.size()));
}

}  // namespace sunaba
