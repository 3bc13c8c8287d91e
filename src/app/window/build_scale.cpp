#include "app/window/build_scale.hpp"

#include <cmath>

#include "core/parameter_table.hpp"
#include "core/round_step.hpp"
#include "core/world_scene.hpp"

namespace sunaba {

double diagonal_of(const Scene& scene) {
    return glm::length(region_of(scene).size());
}

glm::dvec3 rounded(glm::dvec3 v, const Scene& scene, bool is_exact) {
    const double per_metre = std::pow(
        10, std::ceil(std::log10((is_exact ? 1e7 : 1000) * scene.real("view.zoom") / diagonal_of(scene))));
    return glm::round(v * per_metre) / per_metre + 0.0;
}

glm::dvec3 placed(glm::dvec3 place, double radius, const Scene& scene, bool is_exact) {
    if (const std::optional<Region> bounds = bounds_of(scene)) {
        const glm::dvec3 room = glm::max(bounds->size() / 2.0 - radius, 0.0);
        place = glm::clamp(place, bounds->middle() - room, bounds->middle() + room);
    }
    return rounded(place, scene, is_exact);
}

double point_radius(const Scene& scene) {
    return to_three_digits(diagonal_of(scene) / 150);
}

std::vector<glm::dvec3> simplified(const std::vector<glm::dvec3>& path, double slack) {
    std::vector<glm::dvec3> kept{path.front()};
    for (std::size_t from = 0, to = 2; to < path.size(); ++to) {
        const auto strays = [&](glm::dvec3 place) {
            return distance_to_segment(place, path[from], path[to]) > slack;
        };
        if (std::ranges::none_of(std::span(path).subspan(from, to - from), strays)) continue;
        from = to - 1;
        kept.push_back(path[from]);
    }
    kept.push_back(path.back());
    return kept;
}

}  // namespace sunaba
