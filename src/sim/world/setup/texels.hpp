// How the shaders take what a scene says of a thing.
#pragma once

#include "core/thing_parts.hpp"
#include "gpu/layouts.hpp"

namespace sunaba {

[[nodiscard]] inline glm::vec4 material_texel(Material material) {
    // A thing that names its friction alone has that for its static friction too.
    if (material.y < 0) material.y = material.x;
    return material;
}

[[nodiscard]] inline std::uint32_t paint_of(const Look& look) {
    return (look.colour ? layout::paint_coloured | *look.colour : 0) |
           (look.visible ? 0 : layout::paint_hidden) | (look.closes_gaps ? layout::paint_closes_gaps : 0);
}

}  // namespace sunaba
