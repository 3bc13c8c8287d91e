#include "render/tiles.hpp"

#include "core/world_scene.hpp"

namespace sunaba {

bool Tile::holds(glm::vec2 pixel) const {
    const glm::vec2 inside = pixel - glm::vec2(corner);
    return inside.x >= 0 && inside.y >= 0 && inside.x < static_cast<float>(size.width) &&
           inside.y < static_cast<float>(size.height);
}

Tile tile_of(const Scene& scene, Extent picture, std::size_t run) {
    const auto count = static_cast<int>(scene.things().variants.size());
    if (count <= 1) return {{0, 0}, picture};
    const glm::dvec3 shape = is_3d(scene) ? glm::dvec3(1) : region_of(scene).size();
    glm::ivec2 grid(1, count);
    double largest = 0;
    for (int columns = 1; columns <= count; ++columns) {
        const int rows = (count + columns - 1) / columns;
        const double scale = std::min(picture.width / (columns * shape.x), picture.height / (rows * shape.y));
        if (scale <= largest) continue;
        largest = scale;
        grid = {columns, rows};
    }
    const glm::ivec2 size = glm::ivec2(picture.width, picture.height) / grid;
    const glm::ivec2 place(static_cast<int>(run) % grid.x, static_cast<int>(run) / grid.x);
    return {place * size, {std::max(size.x, 1), std::max(size.y, 1)}};
}

}  // namespace sunaba
