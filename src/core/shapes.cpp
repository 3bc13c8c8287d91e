#include "core/shapes.hpp"

#include <cmath>

#include <fmt/format.h>
#include <glm/vec2.hpp>

#include "core/parameter_table.hpp"
#include "sunaba/error.hpp"

namespace sunaba {

bool is_shape_key(std::string_view key) {
    constexpr std::string_view table = "sand.";
    return key.starts_with(table) && std::ranges::count(shape_keys, key.substr(table.size())) > 0;
}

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

void check_entry(const Scene& scene, std::size_t index) {
    if (names_shape(scene) || scene.things().shapes.empty())
        throw InputError("this scene plays no list of [[shape]]");
    if (index >= shape_count(scene))
        throw InputError(
            fmt::format("there is no shape {}; the list has {}, counted from 0", index, shape_count(scene)));
}

Scene with_shape(const Scene& scene, std::size_t index) {
    if (names_shape(scene) || scene.things().shapes.empty()) return scene;
    Scene shaped = scene;
    for (const Edit& edit : scene.things().shapes.at(index)) {
        if (is_shape_key(edit.key) && !scene.score().drives(edit.key)) shaped.set(edit);
    }
    return shaped;
}

Region field_of(const Scene& scene) {
    const glm::dvec3 half(scene.pair("sand.size")[0] / 2, scene.pair("sand.size")[1] / 2, 0);
    return {-half, half};
}

Region place_of_shape(const Scene& shaped, Extent picture) {
    const auto pair = [&shaped](Key key) { return glm::dvec2(shaped.pair(key)[0], shaped.pair(key)[1]); };
    const glm::dvec2 field = pair("sand.size");
    const glm::dvec2 pixels(picture.width, picture.height);
    const glm::dvec2 scales = (field - 2 * shaped.real("sand.margin") * std::min(field.x, field.y)) / pixels;
    const glm::dvec2 size = pixels * std::min(scales.x, scales.y);
    const glm::dvec2 middle = pair("sand.placement") * (field - size) / 2.0;
    return {{middle - size / 2.0, 0}, {middle + size / 2.0, 0}};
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
