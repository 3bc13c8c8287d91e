#include "sim/world/liquid/liquid_grid.hpp"

#include <algorithm>
#include <bit>

#include "core/world_scene.hpp"
#include "gpu/layouts.hpp"

namespace sunaba {

LiquidGrid::LiquidGrid(const Scene& scene) : across(4 * layout::cells_a_reach, 4, is_3d(scene) ? 4 : 1) {
    const LiquidCensus& liquid = scene.census().liquid;
    const double reach =
        liquid.spacing * layout::listed_share * (is_3d(scene) ? layout::solid_support : layout::flat_support);
    const glm::dvec3 wanted =
        (region_of(scene).size() / reach + 1.0) * glm::dvec3(layout::cells_a_reach, 1, 1);
    while (cells() < std::clamp<std::int64_t>(2 * liquid.particles, 4096, max_balls)) {
        const glm::dvec3 crowding = wanted / glm::dvec3(across);
        const int axis = crowding.x >= crowding.y ? 0 : 1;
        across[is_3d(scene) && crowding.z > crowding[axis] ? 2 : axis] *= 2;
    }
}

std::uint32_t LiquidGrid::cells_a_batch() const {
    return 1U << (std::countr_zero(cells()) / 2);
}

std::size_t LiquidGrid::elements() const {
    return std::size_t{cells()} + std::max<std::uint32_t>(batches(), layout::longest_run + 1);
}

}  // namespace sunaba
