#include "files/things_file.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include "core/text.hpp"
#include "core/world_scene.hpp"
#include "files/csv_reader.hpp"
#include "files/text_file.hpp"
#include "files/toml_value.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

constexpr Range coordinates{-1e6, 1e6};
constexpr Range sizes{1e-6, 1e6};
constexpr Range masses{1e-18, 1e18};

/// The keys of one entry of a list. It remembers which were asked for, so that it can refuse the rest.
class Fields {
public:
    Fields(const toml::table& table, std::string_view list, std::string_view file, std::size_t dimensions)
        : table_(&table), list_(list), file_(file), dimensions_(dimensions) {}

    template <class T>
    T get(const Parameter& field, std::optional<T> fallback = {}) {
        known_.push_back(field.key);
        const toml::node* node = table_->get(field.key);
        if (node == nullptr) {
            if (!fallback && missing_.empty()) missing_ = field.key;
            return fallback.value_or(T{});
        }
        try {
            const Value value = checked(field, to_value(field, *node));
            check_dimensions(field, value, dimensions_);
            return std::get<T>(value);
        } catch (const InputError& error) {
            fail_at(file_, node->source().begin.line, error.what());
        }
    }

    double real(std::string_view key, Range range, std::optional<double> fallback = {}) {
        return get<double>({.key = key, .range = range}, fallback);
    }

    glm::dvec3 vector(std::string_view key, std::optional<Vector> fallback = {}, Range range = coordinates) {
        return to_glm(get<Vector>({.key = key, .type = Type::vector, .range = range}, fallback));
    }

    /// One radius, or two.
    Pair radii(Range range) {
        if ((*table_)["radius"].is_array())
            return get<Pair>({.key = "radius", .type = Type::pair, .range = range});
        const double radius = real("radius", range);
        return {radius, radius};
    }

    Material material() {
        Material material = no_material;
        for (int i = 0; i < Material::length(); ++i) {
            const std::string_view key = material_keys.at(static_cast<std::size_t>(i));
            material[i] = real(key, Key::find(fmt::format("world.{}", key)).value()->range, -1);
        }
        return material;
    }

    /// Call last. An unknown key comes first, since it is often the missing one misspelt.
    void finish() const {
        for (const auto& [name, node] : *table_) {
            if (std::ranges::count(known_, name.str()) > 0) continue;
            fail_at(file_, node.source().begin.line,
                    fmt::format("unknown key {} in [[{}]]; the nearest is {}", excerpt(name.str()), list_,
                                nearest(name.str(), known_)));
        }
        if (!missing_.empty()) fail(fmt::format("[[{}]] needs the key {}", list_, missing_));
    }

    [[noreturn]] void fail(std::string_view problem) const {
        fail_at(file_, table_->source().begin.line, problem);
    }
    [[nodiscard]] Origin origin() const { return {fmt::format("{}:{}", file_, table_->source().begin.line)}; }
    [[nodiscard]] bool is_3d() const { return dimensions_ == 3; }

private:
    const toml::table* table_;
    std::string_view list_;
    std::string_view file_;
    std::size_t dimensions_;
    std::vector<std::string_view> known_;
    std::string_view missing_;
};

BallDef read_ball(Fields& fields) {
    return {.position = fields.vector("position"),
            .velocity = fields.vector("velocity", Vector{}),
            .spin = fields.is_3d() ? fields.vector("spin", Vector{})
                                   : glm::dvec3(0, 0, fields.real("spin", coordinates, 0)),
            .radius = fields.real("radius", sizes),
            .mass = fields.real("mass", masses, 0),
            .pinned = fields.get<bool>({.key = "pinned", .type = Type::flag}, false),
            .material = fields.material()};
}

FillDef read_fill(Fields& fields) {
    const auto box = fields.get<Box>({.key = "box", .type = Type::box, .range = coordinates});
    const Pair radii = fields.radii(sizes);
    return {
        .low = to_glm(box.low),
        .high = to_glm(box.high),
        .count = fields.get<std::int64_t>({.key = "count", .type = Type::integer, .range = {0, max_balls}}),
        .radius = {std::ranges::min(radii), std::ranges::max(radii)},
        .speed = fields.real("speed", {0, coordinates.high}, 0),
        .material = fields.material(),
        .origin = fields.origin()};
}

ColliderDef read_collider(Fields& fields, Shape shape) {
    ColliderDef collider{.shape = shape, .material = fields.material()};
    switch (shape) {
        case Shape::plane:
            collider.a = fields.vector("point");
            collider.b = fields.vector("normal");
            fields.finish();
            if (glm::length(collider.b) == 0) fields.fail("a plane's normal must not be zero");
            break;
        case Shape::sphere:
            collider.a = fields.vector("center");
            collider.radius.fill(fields.real("radius", sizes));
            break;
        case Shape::capsule:
            collider.a = fields.vector("a");
            collider.b = fields.vector("b");
            collider.radius = fields.radii({0, sizes.high});
            break;
        case Shape::box:
            collider.a = fields.vector("center");
            collider.b = fields.vector("size", {}, sizes);
            break;
    }
    return collider;
}

void read_entry(Things& things, std::size_t list, Fields& fields) {
    constexpr std::size_t first_collider_list = 2;
    if (list == 0) things.balls.push_back(read_ball(fields));
    if (list == 1) things.fills.push_back(read_fill(fields));
    if (list >= first_collider_list) {
        things.colliders.push_back(read_collider(fields, static_cast<Shape>(list - first_collider_list)));
    }
    fields.finish();
    if (things.colliders.size() > max_colliders)
        fields.fail(fmt::format("the limit is {} colliders", max_colliders));
}

/// Writes the entries of the lists.
struct Writer {
    std::size_t dimensions = 0;
    std::string toml{};

    [[nodiscard]] Vector vector(glm::dvec3 v) const { return {{v.x, v.y, v.z}, dimensions}; }
    void put(std::string_view key, const Value& value) {
        toml += fmt::format("{} = {}\n", key, to_toml(value));
    }

    void begin(std::string_view list, const Material& material) {
        toml += fmt::format("\n[[{}]]\n", list);
        for (int i = 0; i < Material::length(); ++i) {
            if (material[i] >= 0) put(material_keys.at(static_cast<std::size_t>(i)), material[i]);
        }
    }

    void add(const BallDef& ball) {
        begin("ball", ball.material);
        put("position", vector(ball.position));
        put("radius", ball.radius);
        if (ball.velocity != glm::dvec3(0)) put("velocity", vector(ball.velocity));
        if (ball.spin != glm::dvec3(0))
            put("spin", dimensions == 3 ? Value(vector(ball.spin)) : Value(ball.spin.z));
        if (ball.mass > 0) put("mass", ball.mass);
        if (ball.pinned) put("pinned", true);
    }

    void add(const FillDef& fill) {
        begin("fill", fill.material);
        put("box", Box{vector(fill.low), vector(fill.high)});
        put("count", fill.count);
        put("radius", Pair{fill.radius.low, fill.radius.high});
        if (fill.speed > 0) put("speed", fill.speed);
    }

    void add(const ColliderDef& collider) {
        constexpr std::array<std::array<std::string_view, 3>, 4> names{{{"plane", "point", "normal"},
                                                                        {"sphere", "center", ""},
                                                                        {"capsule", "a", "b"},
                                                                        {"box", "center", "size"}}};
        const auto& [list, a, b] = names.at(static_cast<std::size_t>(collider.shape));
        begin(list, collider.material);
        put(a, vector(collider.a));
        if (!b.empty()) put(b, vector(collider.b));
        if (collider.shape == Shape::sphere) put("radius", collider.radius[0]);
        if (collider.shape == Shape::capsule) put("radius", collider.radius);
    }
};

}  // namespace

Things read_things(const toml::table& root, std::string_view file, std::size_t dimensions) {
    Things things;
    for (std::size_t list = 0; list < thing_lists.size(); ++list) {
        const std::string_view name = thing_lists.at(list);
        const toml::node* node = root.get(name);
        if (node == nullptr) continue;
        if (!node->is_array_of_tables()) {
            fail_at(file, node->source().begin.line,
                    fmt::format("write each {0} as a table headed [[{0}]]", name));
        }
        for (const toml::node& entry : *node->as_array()) {
            Fields fields(*entry.as_table(), name, file, dimensions);
            read_entry(things, list, fields);
        }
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
        if (column == "tick")
            csv.fail(
                "this file holds the states of several ticks; keep the rows of one, and drop the column "
                "tick");
    }
    // A 2D world has no room for what would leave its plane.
    const Range off_plane = dimensions == 3 ? coordinates : Range{};
    things.file_balls.clear();
    while (csv.next_row()) {
        if (things.file_balls.size() == max_balls) csv.fail(fmt::format("the limit is {} balls", max_balls));
        things.file_balls.push_back(
            {.position = {csv.real("x", coordinates), csv.real("y", coordinates),
                          csv.real("z", off_plane, 0)},
             .velocity = {csv.real("vx", coordinates, 0), csv.real("vy", coordinates, 0),
                          csv.real("vz", off_plane, 0)},
             .spin = {csv.real("wx", off_plane, 0), csv.real("wy", off_plane, 0),
                      csv.real("wz", coordinates, 0)},
             .radius = csv.real("radius", sizes),
             .mass = csv.real("mass", masses, 0),
             .pinned = csv.flag("pinned", false)});
    }
    things.balls_file = to_text(std::filesystem::absolute(path).lexically_normal());
}

std::string things_to_toml(const Things& things, std::size_t dimensions) {
    Writer writer{dimensions};
    for (const BallDef& ball : things.balls) writer.add(ball);
    for (const FillDef& fill : things.fills) writer.add(fill);
    for (const ColliderDef& collider : things.colliders) writer.add(collider);
    return writer.toml;
}

}  // namespace sunaba
