#include "sim/ways_out.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

namespace sunaba {

// Danielsson's method: two sweeps, in which each cell takes over a neighbour's way if that is shorter.
std::vector<glm::vec2> ways_out(const Silhouette& silhouette) {
    const int width = silhouette.size.width;
    const int height = silhouette.size.height;
    std::vector<glm::vec2> ways(silhouette.inside.size(), glm::vec2(0));
    if (std::ranges::count(silhouette.inside, 0) == 0) return ways;
    std::ranges::transform(silhouette.inside, ways.begin(),
                           [](std::uint8_t inside) { return glm::vec2(inside != 0 ? 1e6F : 0); });

    const auto at = [&](glm::ivec2 cell) -> glm::vec2& {
        return ways[static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(width) +
                    static_cast<std::size_t>(cell.x)];
    };
    const auto try_neighbour = [&](glm::ivec2 cell, glm::ivec2 step) {
        const glm::ivec2 other = cell + step;
        if (other.x < 0 || other.y < 0 || other.x >= width || other.y >= height) return;
        const glm::vec2 way = at(other) + glm::vec2(step);
        if (glm::dot(way, way) < glm::dot(at(cell), at(cell))) at(cell) = way;
    };
    const auto sweep_row = [&](int y, int down) {
        for (int x = 0; x < width; ++x) {
            if (at({x, y}) == glm::vec2(0)) continue;
            for (const glm::ivec2 step : {glm::ivec2(-1, 0), {-1, -down}, {0, -down}, {1, -down}})
                try_neighbour({x, y}, step);
        }
        for (int x = width - 1; x >= 0; --x) try_neighbour({x, y}, {1, 0});
    };
    for (int y = 0; y < height; ++y) sweep_row(y, 1);
    for (int y = height - 1; y >= 0; --y) sweep_row(y, -1);
    return ways;
}

}  // namespace sunaba
