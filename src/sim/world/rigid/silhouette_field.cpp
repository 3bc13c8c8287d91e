#include "sim/world/rigid/silhouette_field.hpp"

#include <algorithm>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "sim/ways_out.hpp"

namespace sunaba {

std::vector<glm::vec4> field_of(const Silhouette* silhouette) {
    const auto is_mixed = [](const std::vector<std::uint8_t>& inside) {
        return std::ranges::any_of(inside, std::identity()) && !std::ranges::all_of(inside, std::identity());
    };
    std::vector<glm::vec4> texels(3, glm::vec4(0));
    if (silhouette == nullptr || !is_mixed(silhouette->inside)) return texels;
    const glm::ivec2 size(silhouette->size.width, silhouette->size.height);
    const glm::vec2 corner(silhouette->top_left.x, silhouette->top_left.y);
    const glm::vec2 cell =
        (glm::vec2(silhouette->bottom_right.x, silhouette->bottom_right.y) - corner) / glm::vec2(size);
    if (cell.x == 0 || cell.y == 0) return texels;

    Silhouette outside = *silhouette;
    std::ranges::transform(outside.inside, outside.inside.begin(), std::logical_not());
    const std::vector<glm::vec2> ways = ways_out(*silhouette);
    const std::vector<glm::vec2> ways_in = ways_out(outside);
    const auto distance_at = [&](glm::ivec2 place) {
        place = glm::clamp(place, glm::ivec2(0), size - 1);
        const std::size_t at = static_cast<std::size_t>(place.y) * static_cast<std::size_t>(size.x) +
                               static_cast<std::size_t>(place.x);
        // The edge lies half a cell before the nearest one on the other side.
        const glm::vec2 way = ways[at] + ways_in[at];
        return glm::length(way * cell) * (1 - 0.5F / std::max(glm::length(way), 1.0F)) *
               (outside.inside[at] != 0 ? 1.0F : -1.0F);
    };
    std::vector<float> distances;
    distances.reserve(ways.size());
    for (int at = 0; at < size.x * size.y; ++at) distances.push_back(distance_at({at % size.x, at / size.x}));

    // A mean over the neighbours takes the steps out of the edge, and gives the normal.
    texels = {{corner + cell / 2.0F, 1.0F / cell}, {size, 0, 0}};
    for (int at = 0; at < size.x * size.y; ++at) {
        glm::vec2 slope(0);
        float sum = 0;
        for (int neighbour = 0; neighbour < 9; ++neighbour) {
            const glm::ivec2 step(neighbour % 3 - 1, neighbour / 3 - 1);
            const glm::ivec2 place =
                glm::clamp(glm::ivec2(at % size.x, at / size.x) + step, glm::ivec2(0), size - 1);
            const float distance =
                distances[static_cast<std::size_t>(place.y) * static_cast<std::size_t>(size.x) +
                          static_cast<std::size_t>(place.x)];
            sum += distance;
            slope += glm::vec2(step) * distance;
        }
        texels.emplace_back(slope / (6.0F * cell), sum / 9, 0);
    }
    return texels;
}

}  // namespace sunaba
