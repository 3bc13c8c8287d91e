#include "core/colour.hpp"

#include <charconv>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glm/common.hpp>

namespace sunaba {

glm::vec3 unpack_colour(std::uint32_t rgb) {
    return glm::vec3((rgb >> 16U) & 0xFFU, (rgb >> 8U) & 0xFFU, rgb & 0xFFU) / 255.0F;
}

std::uint32_t pack_colour(glm::vec3 colour) {
    const glm::uvec3 bytes(glm::round(colour * 255.0F));
    return bytes.r << 16U | bytes.g << 8U | bytes.b;
}

glm::vec3 colour_along(const Ramp& ramp, float share) {
    const float place = share * static_cast<float>(ramp.size - 1);
    const auto leg = static_cast<std::size_t>(place);
    return glm::mix(unpack_colour(ramp.stops.at(leg)),
                    unpack_colour(ramp.stops.at(std::min(leg + 1, ramp.size - 1))),
                    place - static_cast<float>(leg));
}

std::optional<glm::vec3> parse_colour(std::string_view text) {
    if (text.size() != 7 || text.front() != '#') return std::nullopt;
    std::uint32_t rgb = 0;
    const char* const end = text.data() + text.size();
    if (std::from_chars(text.data() + 1, end, rgb, 16).ptr != end) return std::nullopt;
    return unpack_colour(rgb);
}

std::string format_colour(glm::vec3 colour) {
    return fmt::format("#{:06X}", pack_colour(colour));
}

std::optional<Ramp> parse_ramp(std::string_view text) {
    constexpr std::size_t letters = 8;  // with the space
    Ramp ramp{.size = (text.size() + 1) / letters};
    if (ramp.size * letters != text.size() + 1 || ramp.size > max_ramp_colours) return std::nullopt;
    for (std::size_t at = 0; at < ramp.size; ++at) {
        const std::optional<glm::vec3> colour = parse_colour(text.substr(at * letters, letters - 1));
        if (!colour || (at > 0 && text[at * letters - 1] != ' ')) return std::nullopt;
        ramp.stops.at(at) = pack_colour(*colour);
    }
    return ramp;
}

std::string format_ramp(const Ramp& ramp) {
    return fmt::format("#{:06X}", fmt::join(ramp.colours(), " #"));
}

}  // namespace sunaba
