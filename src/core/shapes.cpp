#include "core/shapes.hpp"

#include <cmath>

#include "core/parameter_table.hpp"

namespace sunaba {

bool names_shape(const Scene& scene) {
    return !scene.text("sand.image").empty() || !scene.text("sand.text").empty();
}

bool has_shapes(const Scene& scene) {
    return names_shape(scene) || !scene.things().shapes.empty();
}

bool has_words(const Scene& scene) {
    return has_shapes(scene) && scene.text("sand.image").empty();
}

bool plays_list(const Scene& scene) {
    return shape_count(scene) > 1;
}

std::size_t shape_count(const Scene& scene) {
    return names_shape(scene) ? 1 : std::max<std::size_t>(scene.things().shapes.size(), 1);
}

Scene with_shape(const Scene& scene, std::size_t index) {
    if (names_shape(scene) || scene.things().shapes.empty()) return scene;
    return edited(scene, scene.things().shapes.at(index));
}

std::int64_t ticks_of_shape(const Scene& shaped) {
    return std::llround(std::ceil(shaped.real("sand.seconds") * ticks_per_second - 1e-6));
}

std::int64_t ticks_round_list(const Scene& scene) {
    std::int64_t total = 0;
    for (std::size_t index = 0; plays_list(scene) && index < shape_count(scene); ++index) {
        const std::int64_t ticks = ticks_of_shape(with_shape(scene, index));
        if (ticks == 0) return 0;
        total += ticks;
    }
    return total;
}

}  // namespace sunaba
