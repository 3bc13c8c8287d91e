// How the shaders take what a scene says of a thing.
#pragma once

#include "core/thing_parts.hpp"
#include "gpu/layouts.hpp"

namespace sunaba {

[[nodiscard]] inline glm::vec4 material_texel(const Material& material) {
    // A thing that names its friction alone has that for its static friction too.
    return {material.friction, material.static_friction < 0 ? material.friction : material.static_friction,
            material.rolling_resistance, material.restitution};
}

/// See shaders/world/film.glsl.
[[nodiscard]] inline glm::vec4 watertight_film(const Material& material) {
    return {material.cohesion, 0, 0, layout::film_watertight};
}

[[nodiscard]] inline std::uint32_t paint_of(const Look& look) {
    return (look.colour ? layout::paint_coloured | *look.colour : 0) |
           (look.visible ? 0 : layout::paint_hidden) | (look.closes_gaps ? layout::paint_closes_gaps : 0);
}

}  // namespace sunaba
