#include "files/things_reader.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include "core/text.hpp"
#include "files/csv_reader.hpp"
#include "files/text_file.hpp"
#include "files/toml_fields.hpp"

namespace sunaba {
namespace {

constexpr glm::dvec3 zero(0);

BallDef read_ball(Fields& fields) {
    return {.position = fields.vector("position"),
            .velocity = fields.vector("velocity", zero),
            .spin = fields.axial("spin"),
            .radius = fields.real("radius", size_range),
            .mass = fields.real("mass", mass_range, 0),
            .pinned = fields.flag("pinned", false),
            .may_sleep = fields.flag("sleep", true),
            .material = fields.material()};
}

Batch read_batch(Fields& fields) {
    const Region box = fields.box();
    const Pair radii = fields.radii(size_range);
    return {.box = box,
            .count = fields.integer("count", {0, max_balls}),
            .radius = {std::ranges::min(radii), std::ranges::max(radii)},
            .velocity = fields.vector("velocity", zero),
            .speed = fields.real("speed", {0, coordinate_range.high}, 0),
            .may_sleep = fields.flag("sleep", true),
            .material = fields.material(),
            .origin = fields.origin()};
}

EmitterDef read_emitter(Fields& fields) {
    return {.batch = read_batch(fields), .rate = fields.real("rate", {0, 1e9})};
}

Animation read_animation(Fields& fields) {
    return {.pivot = fields.vector_if_given("pivot"),
            .turn = fields.axial("turn"),
            .spin = fields.axial("spin"),
            .velocity = fields.vector("velocity", zero),
            .swing = fields.vector("swing", zero),
            .period = fields.real("period", size_range, Animation{}.period)};
}

ColliderDef read_collider(Fields& fields, Shape shape) {
    ColliderDef collider{.shape = shape, .animation = read_animation(fields), .material = fields.material()};
    switch (shape) {
        case Shape::plane:
            collider.a = fields.vector("point");
            collider.b = fields.vector("normal");
            fields.finish();
            if (glm::length(collider.b) == 0) fields.fail("a plane's normal must not be zero");
            break;
        case Shape::sphere:
            collider.a = fields.vector("center");
            collider.radius.fill(fields.real("radius", size_range));
            collider.hollow = fields.flag("hollow", false);
            break;
        case Shape::capsule:
            collider.a = fields.vector("a");
            collider.b = fields.vector("b");
            collider.radius = fields.radii({0, size_range.high});
            break;
        case Shape::box:
            collider.a = fields.vector("center");
            collider.b = fields.vector("size", {}, size_range);
            break;
    }
    return collider;
}

/// Adds all but the last of a row of like colliders to the list, and returns the last.
ColliderDef read_row(Fields& fields, Shape shape, std::vector<ColliderDef>& colliders) {
    const std::int64_t copies = fields.integer("repeat", {1, max_colliders}, 1);
    const glm::dvec3 step = fields.vector("step", zero);
    const ColliderDef first = read_collider(fields, shape);
    if (copies > 1 && step == zero) fields.fail("a repeat needs a step from each copy to the next");
    for (std::int64_t copy = 0; copy + 1 < copies; ++copy)
        colliders.push_back(first.moved_by(step * static_cast<double>(copy)));
    return first.moved_by(step * static_cast<double>(copies - 1));
}

}  // namespace

Things read_things(const toml::table& root, std::string_view file, std::size_t dimensions) {
    const auto read_list = [&](std::string_view list, auto& into, std::size_t limit, auto read) {
        for (const toml::table* entry : entries_of_list(root, list, file)) {
            Fields fields(*entry, list, file, dimensions);
            into.push_back(read(fields));
            fields.finish();
            if (into.size() > limit) fields.fail(fmt::format("the limit is {} things of this kind", limit));
        }
    };
    Things things;
    read_list("ball", things.balls, max_balls, read_ball);
    read_list("fill", things.fills, max_balls, read_batch);
    read_list("emitter", things.emitters, max_emitters, read_emitter);
    read_list("sink", things.sinks, max_sinks, [](Fields& fields) { return fields.box(); });
    for (std::size_t shape = 0; shape < shape_names.size(); ++shape) {
        read_list(shape_names.at(shape), things.colliders, max_colliders, [&](Fields& fields) {
            return read_row(fields, static_cast<Shape>(shape), things.colliders);
        });
    }
    return things;
}

void read_balls_file(Things& things, const std::filesystem::path& path, std::size_t dimensions) {
    CsvReader csv(path, std::array<std::string_view, 3>{"x", "y", "radius"});
    constexpr std::array<std::string_view, 14> known{"id", "x",  "y",  "z",      "vx",   "vy",     "vz",
                                                     "wx", "wy", "wz", "radius", "mass", "asleep", "pinned"};
    for (const std::string& column : csv.columns()) {
        // A column of remarks does no harm, but a misspelt one would lose its values.
        const std::string_view meant = nearest(column, known);
        if (!column.empty() && edit_distance(column, meant) == 1) {
            csv.fail(fmt::format("unknown column {}; the nearest is {}", excerpt(column), meant));
        }
        if (column == "tick" || column == "variant")
            csv.fail(fmt::format(
                "this file holds the states of several {0}s; keep the rows of one, and drop the column {0}",
                column));
    }
    // A 2D world has no room for what would leave its plane.
    const Range off_plane = dimensions == 3 ? coordinate_range : Range{};
    things.file_balls.clear();
    while (csv.next_row()) {
        if (things.file_balls.size() == max_balls) csv.fail(fmt::format("the limit is {} balls", max_balls));
        things.file_balls.push_back(
            {.position = {csv.real("x", coordinate_range), csv.real("y", coordinate_range),
                          csv.real("z", off_plane, 0)},
             .velocity = {csv.real("vx", coordinate_range, 0), csv.real("vy", coordinate_range, 0),
                          csv.real("vz", off_plane, 0)},
             .spin = {csv.real("wx", off_plane, 0), csv.real("wy", off_plane, 0),
                      csv.real("wz", coordinate_range, 0)},
             .radius = csv.real("radius", size_range),
             .mass = csv.real("mass", mass_range, 0),
             .pinned = csv.flag("pinned", false)});
    }
    things.balls_file = to_text(std::filesystem::absolute(path).lexically_normal());
}

}  // namespace sunaba
