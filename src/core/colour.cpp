#include "core/colour.hpp"

#include <charconv>
#include <cmath>

#include <fmt/format.h>
#include <glm/common.hpp>

namespace sunaba {

glm::vec3 unpack_colour(std::uint32_t rgb) {
    return glm::vec3((rgb >> 16U) & 0xFFU, (rgb >> 8U) & 0xFFU, rgb & 0xFFU) / 255.0F;
}

glm::vec3 colour_along(const Ramp& ramp, float share) {
    const auto leg = std::min<std::size_t>(static_cast<std::size_t>(share * 3), 2);
    return glm::mix(unpack_colour(ramp.at(leg)), unpack_colour(ramp.at(leg + 1)),
                    share * 3 - static_cast<float>(leg));
}

std::optional<glm::vec3> parse_colour(std::string_view text) {
    if (text.size() != 7 || text.front() != '#') return std::nullopt;
    std::uint32_t rgb = 0;
    const char* const end = text.data() + text.size();
    if (std::from_chars(text.data() + 1, end, rgb, 16).ptr != end) return std::nullopt;
    return unpack_colour(rgb);
}

std::string format_colour(glm::vec3 colour) {
    const glm::vec3 bytes = colour * 255.0F;
    return fmt::format("#{:02X}{:02X}{:02X}", std::lround(bytes.x), std::lround(bytes.y),
                       std::lround(bytes.z));
}

}  // namespace sunaba
