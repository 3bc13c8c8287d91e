#include "app/check/trial.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "files/scene_reader.hpp"

namespace sunaba::trial {

Scene scene_of(std::string_view toml) {
    return parse_scene(toml, "the check's scene");
}

Scene world_of(int dimensions, std::string_view toml) {
    std::string text = fmt::format("kind = 'world'\n[world]\ndimensions = {}\n", dimensions);
    bool is_depth = false;
    for (const char letter : toml) {
        if (letter == '<' || letter == '>') {
            is_depth = letter == '<';
        } else if (dimensions == 3 || !is_depth) {
            text += letter;
        }
    }
    return scene_of(text);
}

DeviceCheck in_world(int dimensions, std::string_view name, Measurements (*measure)(Workshop&, int)) {
    return {fmt::format("{}: {}", dimensions == 2 ? "discs" : "spheres", name),
            [=](Workshop& workshop) { return measure(workshop, dimensions); }};
}

void run(Session& session, int ticks, const Input& input) {
    for (int tick = 0; tick < ticks; ++tick) session.step(input);
}

Pointer still_pointer(glm::dvec3 place, double radius) {
    const glm::vec3 single(place);
    const Point point{single.x, single.y, single.z};
    return {.last = point, .position = point, .radius = static_cast<float>(radius)};
}

std::vector<glm::dvec3> vectors_of(const Table& state, std::string_view prefix) {
    std::vector<glm::dvec3> vectors(state.front().size(), glm::dvec3(0));
    for (int axis = 0; const char letter : {'x', 'y', 'z'}) {
        const std::string name = std::string(prefix) + letter;
        if (letter == 'z' && std::ranges::count(state, name, &Column::name) == 0) break;
        for (std::size_t row = 0; const double value : values_of(state, name)) vectors[row++][axis] = value;
        ++axis;
    }
    return vectors;
}

double worse(double a, double b) {
    return std::isnan(b) ? b : std::max(a, b);
}

}  // namespace sunaba::trial
