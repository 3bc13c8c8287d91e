#include "files/scene_reader.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include "core/direction.hpp"
#include "core/embedded.hpp"
#include "core/parameter_table.hpp"
#include "core/shapes.hpp"
#include "core/text.hpp"
#include "core/world_scene.hpp"
#include "files/image_reader.hpp"
#include "files/mesh_file.hpp"
#include "files/score_file.hpp"
#include "files/text_file.hpp"
#include "files/things_reader.hpp"
#include "files/toml_fields.hpp"
#include "files/toml_value.hpp"
#include "files/typed_things.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

void check_format(const toml::table& root, std::string_view file) {
    const toml::node* node = root.get("format");
    if (node == nullptr) return;
    const std::int64_t format = node->is_number() ? node->value_or(std::int64_t{0}) : 0;
    const std::size_t line = node->source().begin.line;
    if (format < 1)
        fail_at(file, line, fmt::format("format must be a whole number, such as {}", scene_format));
    if (format > scene_format) {
        fail_at(file, line,
                fmt::format("format {} needs a newer Sunaba; this one reads up to format {}", format,
                            scene_format));
    }
}

Kind read_kind(const toml::table& root, std::string_view file) {
    const std::string kinds = fmt::format("one of {}", fmt::join(kind_names, ", "));
    const toml::node* node = root.get("kind");
    if (node == nullptr) {
        fail_at(
            file, 1,
            fmt::format("a scene needs a line such as kind = \"sand\" above its first table ({})", kinds));
    }
    const std::optional<std::string> name = node->value<std::string>();
    const auto* const found = std::ranges::find(kind_names, name.value_or(""));
    if (found == kind_names.end()) {
        fail_at(file, node->source().begin.line,
                fmt::format("kind must be {}{}", kinds, name ? ", not " + excerpt(*name) : ", in quotes"));
    }
    return static_cast<Kind>(found - kind_names.begin());
}

/// This key names a file, which is read at once: a scene holds the balls themselves.
constexpr std::string_view balls_key = "world.balls";

struct Entry {
    std::string key;  ///< With its tables, as in sand.size_noise.gain.
    const toml::node* node;
};

bool is_table_of(const Scene& scene, const std::string& name) {
    return std::ranges::any_of(scene.keys(),
                               [prefix = name + '.'](Key key) { return key->key.starts_with(prefix); });
}

/// Every value in the table, in the file's order, so that the first fault is the one reported.
std::vector<Entry> entries_of(const toml::table& root, const Scene& scene) {
    std::vector<Entry> entries;
    std::vector<std::pair<std::string, const toml::table*>> open{{"", &root}};
    while (!open.empty()) {
        const auto [prefix, table] = open.back();
        open.pop_back();
        for (const auto& [name, node] : *table) {
            std::string key = prefix + std::string(name.str());
            const toml::table* inner = node.as_table();
            // An empty table under an unknown name is a fault too, so it stays an entry.
            if (inner != nullptr && !Key::find(key) && (!inner->empty() || is_table_of(scene, key))) {
                open.emplace_back(key + '.', inner);
            } else {
                entries.push_back({std::move(key), &node});
            }
        }
    }
    std::ranges::stable_sort(entries, {}, [](const Entry& entry) {
        // The dimensions come before all, since vectors are checked against them.
        return entry.key == "world.dimensions" ? 0 : entry.node->source().begin.line;
    });
    return entries;
}

/// Whether the key is read on its own, and is no parameter.
bool is_structure(const Scene& scene, std::string_view key) {
    const std::string_view top = key.substr(0, key.find('.'));
    return key == "kind" || key == "format" || std::ranges::count(score_lists, top) > 0 ||
           (scene.kind() == Kind::sand && top == "shape") ||
           (scene.kind() == Kind::world && (key == balls_key || std::ranges::count(thing_lists, top) > 0));
}

/// A file's name becomes an absolute path, from `folder` if it is relative.
Value anchored(const Parameter& parameter, Value value, const std::filesystem::path& folder) {
    auto* const name = std::get_if<std::string>(&value);
    if (parameter.names_file && name != nullptr) *name = anchored_name(*name, folder);
    return value;
}

Edit set_entry(Scene& scene, const Entry& entry, std::string_view file) {
    try {
        const Parameter& parameter = scene.parameter_named(entry.key);
        const bool had_shape = names_shape(scene);
        const Value value =
            anchored(parameter, to_value(parameter, *entry.node), to_path(file).parent_path());
        scene.set({entry.key, value});
        if (had_shape && (entry.key == "sand.text" || entry.key == "sand.image") &&
            value != Value(std::string()))
            throw InputError("a shape is an image or a text, not both");
        return {entry.key, checked(parameter, value)};
    } catch (const InputError& error) {
        fail_at(file, entry.node->source().begin.line, error.what());
    }
}

void check_combinations_at(const Scene& scene, const toml::node* place, std::string_view file,
                           bool is_variant) {
    try {
        check_combinations(scene);
    } catch (const InputError& error) {
        // A thing's own line is of more use, unless a variant is the cause.
        if (!is_variant && dynamic_cast<const PlacedError*>(&error) != nullptr) throw;
        fail_at(file, place != nullptr ? place->source().begin.line : 1, error.what());
    }
}

std::vector<Variant> read_variants(const toml::table& root, const Scene& scene, std::string_view file) {
    std::vector<Variant> variants;
    for (const toml::table* table : entries_of_list(root, "variant", file)) {
        if (variants.size() == max_variants)
            fail_at(file, table->source().begin.line, fmt::format("the limit is {} variants", max_variants));
        Scene trial = scene;
        variants.emplace_back();
        for (const Entry& entry : entries_of(*table, scene)) {
            const bool shared = entry.key == "world.dimensions" || entry.key == "world.tick_rate";
            if (shared || is_structure(scene, entry.key)) {
                fail_at(file, entry.node->source().begin.line,
                        fmt::format("{} is the same in all variants; give it outside them", entry.key));
            }
            variants.back().push_back(set_entry(trial, entry, file));
        }
        check_combinations_at(trial, table, file, true);
    }
    return variants;
}

void read_shapes(const toml::table& root, Scene& scene, std::string_view file) {
    Things things;
    for (const toml::table* table : entries_of_list(root, "shape", file)) {
        if (things.shapes.size() == max_shapes)
            fail_at(file, table->source().begin.line, fmt::format("the limit is {} shapes", max_shapes));
        Scene trial(Kind::sand);
        trial.set_score({.forces = scene.score().forces});
        things.shapes.emplace_back();
        for (const Entry& entry : entries_of(*table, scene)) {
            const std::size_t line = entry.node->source().begin.line;
            const std::string key = Key::find("sand." + entry.key) ? "sand." + entry.key : entry.key;
            if (key.find('.') == std::string::npos)
                fail_at(file, line,
                        fmt::format("unknown key {} in [[shape]]; the nearest is {}", excerpt(key),
                                    nearest(key, shape_keys)));
            things.shapes.back().push_back(set_entry(trial, {key, entry.node}, file));
            if (!is_shape_key(key) && !is_directable(trial.parameter_named(key)))
                fail_at(file, line, fmt::format("{} is the same for all shapes; give it outside them", key));
        }
    }
    scene.set_things(std::move(things));
}

void read_world(const toml::table& root, Scene& scene, std::string_view file, const PackedFiles* packed) {
    Things things = read_things(root, file, dimensions_of(scene), packed);
    if (const toml::node* balls = root.at_path(balls_key).node()) {
        if (!balls->is_string())
            fail_at(file, balls->source().begin.line,
                    "world.balls must be the name of a CSV file, in quotes");
        read_balls_file(things, to_path(file).parent_path() / to_path(balls->as_string()->get()),
                        dimensions_of(scene), packed);
    }
    scene.set_things(std::move(things));
    check_references(scene.things(), scene.assembly(), scene.census().starting);
    read_score(root, scene, file);
    // A zoom or a pan that names no frame is of the whole world.
    const bool is_aimed = scene.real("view.zoom") != 1 || scene.pair("view.pan") != Pair{0, 0};
    if (is_aimed && !root.at_path("view.frame")) scene.set("view.frame", std::string("bounds"));
    if (std::vector<Variant> variants = read_variants(root, scene, file); !variants.empty()) {
        things = scene.things();
        things.variants = std::move(variants);
        scene.set_things(std::move(things));
    }
    check_combinations_at(scene, root.get("world"), file, false);
}

Scene built_in(std::string_view file) {
    const std::span<const EmbeddedFile> files = embedded_scenes();
    return parse_scene(std::ranges::find(files, file, &EmbeddedFile::name)->text, file);
}

/// The logo's stage. The palette's colours show any picture, also a black one.
Scene scene_round_image(const std::filesystem::path& path) {
    Scene scene = built_in("logo.toml");
    scene.set("sand.image", anchored(*Key("sand.image"), to_text(path), {}));
    scene.set("sand.shading", 0.0);
    scene.set("sand.image_colours", false);
    scene.set("category", std::string());
    return scene;
}

/// The pudding's stage, with the user's mesh on it as a soft body.
Scene scene_round_mesh(const std::filesystem::path& path) {
    Scene scene = built_in("pudding.toml");
    Things things = scene.things();
    BodyDef& body = things.bodies.front();
    body.file = to_text(path);
    body.origin = {body.file};
    body.subdivide = 0;
    read_mesh_of(body, {});
    // It stands on the floor, unless it is flat.
    body.center = glm::dvec3(0);
    body.center->y -=
        std::ranges::min(build(body, things, stuff_of(scene), 0).points, {}, [](const BallDef& point) {
            return point.position.y;
        }).position.y;
    if (body.center->y < 0.05) body.center->y = 0.5;
    scene.set_things(std::move(things));
    scene.set("title", std::string("Soft body"));
    scene.set("category", std::string());
    scene.set(
        "description",
        std::string("Your mesh as a soft body. Select it under Build to change it, or to make it a cloth."));
    return scene;
}

/// A value that the user gives on the command line holds in every variant and shape, and at all times.
void drop_overrides(Scene& scene, std::string_view key) {
    if (scene.score().track_of(key) != nullptr) scene = with_track(scene, {.key = std::string(key)});
    if (scene.things().variants.empty() && (scene.things().shapes.empty() || is_shape_key(key))) return;
    Things things = scene.things();
    for (std::vector<Variant>* lists : {&things.variants, &things.shapes}) {
        for (Variant& list : *lists) std::erase_if(list, [key](const Edit& edit) { return edit.key == key; });
    }
    if (things != scene.things()) scene.set_things(std::move(things));
}

}  // namespace

Value parse_value(const Parameter& parameter, std::string_view text) {
    const toml::table table = parse_typed(text);
    const toml::node& node = *table.get("value");
    // A title may well be 2024, or true.
    const bool bare = parameter.type == Type::text && !node.is_string();
    return anchored(parameter, bare ? std::string(text) : to_value(parameter, node), {});
}

Scene parse_scene(std::string_view toml, std::string_view file, const PackedFiles* packed) {
    const toml::table root = parse_toml(toml, file);
    check_format(root, file);
    Scene scene(read_kind(root, file));
    for (const Entry& entry : entries_of(root, scene)) {
        if (!is_structure(scene, entry.key)) set_entry(scene, entry, file);
    }
    scene.kind() == Kind::world ? read_world(root, scene, file, packed) : read_score(root, scene, file);
    if (scene.kind() == Kind::sand) read_shapes(root, scene, file);
    return scene;
}

Scene read_scene_file(const std::filesystem::path& path) {
    if (is_named_as_mesh(path)) return scene_round_mesh(path);
    if (is_named_as_image(path)) return scene_round_image(path);
    return parse_scene(read_text_file(path, max_scene_mebibytes), to_text(path));
}

std::vector<BuiltInScene> built_in_scenes() {
    std::vector<BuiltInScene> scenes;
    for (const EmbeddedFile& file : embedded_scenes()) {
        scenes.push_back({to_text(to_path(file.name).stem()), parse_scene(file.text, file.name)});
    }
    std::ranges::sort(scenes, {}, &BuiltInScene::name);
    return scenes;
}

Scene load_scene(std::string_view name_or_path) {
    std::vector<std::string_view> names;
    for (const EmbeddedFile& file : embedded_scenes()) {
        if (names.emplace_back(file.name.substr(0, file.name.rfind('.'))) == name_or_path)
            return built_in(file.name);
    }
    const std::filesystem::path path = to_path(name_or_path);
    std::error_code ignored;
    if (path.has_extension() || path.has_parent_path() || std::filesystem::exists(path, ignored)) {
        return read_scene_file(path);
    }
    throw InputError(fmt::format("there is no scene {}; the nearest is {} (`sunaba scenes` lists them)",
                                 excerpt(name_or_path), nearest(name_or_path, names)));
}

void set_as_text(Scene& scene, std::string_view name, std::string_view value) {
    if (name == balls_key && scene.kind() == Kind::world) {
        Things things = scene.things();
        read_balls_file(things, to_path(std::get<std::string>(parse_value(*Key("title"), value))),
                        dimensions_of(scene));
        scene.set_things(std::move(things));
    } else if (const std::optional<NamedField> field = find_named_field(scene, name)) {
        scene = with_field(scene, field->things, field->key, value);
    } else {
        scene.set({std::string(name), parse_value(scene.parameter_named(name), value)});
        drop_overrides(scene, name);
    }
}

void apply_setting(Scene& scene, std::string_view setting) {
    try {
        const std::size_t equals = setting.find('=');
        if (equals == std::string_view::npos) throw InputError("write it as KEY=VALUE");
        set_as_text(scene, trimmed(setting.substr(0, equals)), trimmed(setting.substr(equals + 1)));
    } catch (const InputError& error) {
        throw InputError(fmt::format("--set {}: {}", excerpt(setting), error.what()));
    }
}

}  // namespace sunaba
