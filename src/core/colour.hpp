#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <glm/vec3.hpp>

namespace sunaba {

inline constexpr std::size_t max_ramp_colours = 8;

/// Colours as 0xRRGGBB, evenly spaced from 0 to 1.
struct Ramp {
    std::array<std::uint32_t, max_ramp_colours> stops{};
    std::size_t size = 4;

    [[nodiscard]] std::span<const std::uint32_t> colours() const { return std::span(stops).first(size); }
};

/// sRGB components in 0..1 from 0xRRGGBB.
[[nodiscard]] glm::vec3 unpack_colour(std::uint32_t rgb);
[[nodiscard]] std::uint32_t pack_colour(glm::vec3 colour);

/// At `share`, from 0 to 1, as shaders/render/ramp.glsl gives it.
[[nodiscard]] glm::vec3 colour_along(const Ramp& ramp, float share);

/// Reads "#RRGGBB".
[[nodiscard]] std::optional<glm::vec3> parse_colour(std::string_view text);

[[nodiscard]] std::string format_colour(glm::vec3 colour);

/// A palette of one's own is the text of its colours, with a space between them.
[[nodiscard]] std::optional<Ramp> parse_ramp(std::string_view text);
[[nodiscard]] std::string format_ramp(const Ramp& ramp);

}  // namespace sunaba
