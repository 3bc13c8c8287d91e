#include "core/parameter_rules.hpp"

#include <cmath>

#include "core/parameter_table.hpp"
#include "core/scene.hpp"

namespace sunaba {

Value automatic_grain_radius(const Scene& scene) {
    constexpr double recipe_radius = 0.004;
    constexpr double recipe_count = 32768;
    // Bounds on the spread and on the result keep a huddle of grains visible, and a lone one small.
    const double spread = std::max(2 * scene.real("sand.position_noise.amplitude"), 0.1);
    const Pair size = scene.pair("sand.size");
    const double covered_side = spread * std::sqrt(size[0] * size[1]);
    const double coarseness = std::sqrt(recipe_count / static_cast<double>(scene.integer("sand.count")));
    return covered_side * std::min(recipe_radius * coarseness, 0.05);
}

bool is_restored(const Scene& scene) {
    return scene.kind() == Kind::sand || scene.real("world.restore_rate") > 0 ||
           scene.score().track_of("world.restore_rate") != nullptr;
}

Value automatic_background(const Scene& scene) {
    return std::string(shows_subtraction(scene) ? "#000000" : "#0A0A0E");
}

}  // namespace sunaba
