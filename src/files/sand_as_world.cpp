#include "files/sand_as_world.hpp"

#include <cmath>

#include "core/direction.hpp"
#include "core/figure.hpp"
#include "core/parameter_table.hpp"
#include "core/shapes.hpp"
#include "files/figure_reader.hpp"

namespace sunaba {
namespace {

/// At this size, and with this drag, the usual gravity pours the grains at a pace that the eye can follow.
constexpr double metres_a_unit = 10;
constexpr double drag_of_air = 2.5;

/// A key of the sand as one of the world, with its value in the world's units. None if the world lacks it.
std::optional<Edit> translated(Edit edit) {
    const Parameter& parameter = *find_parameter(edit.key);
    const bool is_of_force = !Key::find(edit.key);
    if (!is_of_force && !parameter.belongs_to(Kind::world)) {
        if (!edit.key.starts_with("sand.")) return std::nullopt;
        edit.key.replace(0, edit.key.find('.'), "world");
        if (!Key::find(edit.key) || edit.key == "world.count") return std::nullopt;
    }
    const std::string_view word = std::string_view(edit.key).substr(edit.key.rfind('.') + 1);
    // A drift becomes the acceleration that keeps that speed up.
    const double scale =
        word == "strength" ? metres_a_unit * drag_of_air
        : word == "center" || word == "period" || word == "radius" || word == "pointer_radius" ? metres_a_unit
                                                                                               : 1;
    const auto scale_up = [&](double& number) { number = std::clamp(number * scale, -1e6, 1e6); };
    if (auto* const number = std::get_if<double>(&edit.value); number != nullptr && scale != 1)
        scale_up(*number);
    if (auto* const vector = std::get_if<Vector>(&edit.value)) std::ranges::for_each(vector->xyz, scale_up);
    return edit;
}

Score translated(Score score) {
    for (Force& force : score.forces) {
        for (const Parameter& row : force_parameters())
            force.set(
                row,
                translated({force.name + '.' + std::string(row.key), force.value(row.key)}).value().value);
    }
    std::erase_if(score.tracks, [](const Track& track) { return !translated({track.key, false}); });
    for (Track& track : score.tracks) {
        for (Keyframe& keyframe : track.keyframes)
            keyframe.value = translated({track.key, keyframe.value}).value().value;
        track.key = translated({track.key, false}).value().key;
    }
    std::erase_if(score.controls, [](const Control& control) {
        return control.key != "reset" && (action_named(control.key) || !translated({control.key, false}));
    });
    for (Control& control : score.controls) {
        for (Value& end : control.range) end = translated({control.key, end}).value().value;
        if (!control.range.empty()) control.key = translated({control.key, false}).value().key;
    }
    return score;
}

Batch fill_for(const Scene& shaped, const Region& field) {
    Batch fill{.box = field, .count = std::min(shaped.integer("sand.count"), max_balls)};
    if (!names_shape(shaped)) {
        // Loose sand covers about half of its field.
        const double pitch = std::sqrt(field.size().x * field.size().y / static_cast<double>(fill.count));
        const double radius = 0.44 * std::min({pitch, field.size().x, field.size().y});
        fill.radius = {0.7 * radius, radius};
        return fill;
    }
    const bool has_words = !shaped.text("sand.text").empty();
    fill.shape = {.file = shaped.text("sand.image"),
                  .text = shaped.text("sand.text"),
                  .font = has_words ? shaped.text("sand.font") : "",
                  .invert = shaped.flag("sand.invert"),
                  .trim = shaped.flag("sand.trim"),
                  .image_colours = shaped.flag("sand.image_colours")};
    read_figure_of(fill, 2, {});
    const Region place = place_of_shape(shaped, fill.shape.figure->picture().size);
    fill.box = {place.low * metres_a_unit, place.high * metres_a_unit};
    return fill;
}

}  // namespace

Scene sand_as_world(const Scene& sand, std::size_t entry) {
    Scene timeless = sand;
    timeless.set_score({.forces = sand.score().forces});
    const Scene shaped = with_shape(directed(timeless, entry, 0), entry);
    Scene world(Kind::world);
    for (const Key key : shaped.keys()) {
        if (const std::optional<Edit> edit = translated({std::string(key->key), shaped.given(key)}))
            world.set(*edit);
    }
    const glm::dvec3 half = field_of(shaped).high * metres_a_unit;
    for (const Edit& edit : std::initializer_list<Edit>{
             {"world.bounds", Box{{{-half.x, -half.y, 0}, 2}, {{half.x, half.y, 0}, 2}}},
             {"world.gravity", Vector{{}, 2}},
             {"world.air_drag", drag_of_air},
             {"view.zoom", 1.05},  // a world's picture has a margin, and the sand's has none
             {"view.walls", false},
             {"category", std::string()},
             {"description",
              std::string("Push the grains, and they jostle. For a heap, set Restore rate to 0 and turn "
                          "Gravity on. Raise the rate again, and they go home.")}})
        world.set(edit);
    world.set_things({.fills = {fill_for(shaped, {-half, half})}});
    Score score = sand.score();
    score.forces = shaped.score().forces;
    world.set_score(translated(std::move(score)));
    return world;
}

}  // namespace sunaba
