#pragma once

#include <glm/vec2.hpp>

#include "core/scene.hpp"
#include "sunaba/image.hpp"

namespace sunaba {

/// The part of a picture that one of a scene's side-by-side runs has.
struct Tile {
    glm::ivec2 corner{};  ///< Its top left, in pixels from the picture's.
    Extent size{};

    [[nodiscard]] bool holds(glm::vec2 pixel) const;
};

/// Lays the runs out in reading order, in as many columns as shows them largest.
[[nodiscard]] Tile tile_of(const Scene& scene, Extent picture, std::size_t run);

}  // namespace sunaba
