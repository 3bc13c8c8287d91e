#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <glm/vec3.hpp>

namespace sunaba {

/// Four colours as 0xRRGGBB, evenly spaced from 0 to 1.
using Ramp = std::array<std::uint32_t, 4>;

/// sRGB components in 0..1 from 0xRRGGBB.
[[nodiscard]] glm::vec3 unpack_colour(std::uint32_t rgb);

/// At `share`, from 0 to 1, as shaders/render/ramp.glsl gives it.
[[nodiscard]] glm::vec3 colour_along(const Ramp& ramp, float share);

/// Reads "#RRGGBB".
[[nodiscard]] std::optional<glm::vec3> parse_colour(std::string_view text);

[[nodiscard]] std::string format_colour(glm::vec3 colour);

}  // namespace sunaba
