#include "files/things_reader.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include "core/embedded.hpp"
#include "core/text.hpp"
#include "files/csv_reader.hpp"
#include "files/obj_reader.hpp"
#include "files/text_file.hpp"
#include "files/toml_fields.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

const std::string& unpack(const PackedFiles& packed, const std::string& name) {
    const auto found = packed.find(name);
    if (found == packed.end()) throw InputError(fmt::format("it does not hold the file {}", excerpt(name)));
    return found->second;
}

class ThingsReader {
public:
    ThingsReader(const toml::table& root, std::string_view file, std::size_t dimensions,
                 const PackedFiles* packed)
        : root_(&root), file_(file), dimensions_(dimensions), packed_(packed) {}

    Things read() {
        read_list(things_.rigs, max_rigs);
        read_list(things_.balls, max_balls);
        read_list(things_.fills, max_balls);
        read_list(things_.emitters, max_emitters);
        read_list(things_.sinks, max_sinks);
        read_list(things_.links, max_links);
        read_list(things_.hinges, max_links);
        read_list(things_.faces, max_links);
        for (const Shape shape : {Shape::plane, Shape::sphere, Shape::capsule, Shape::box})
            read_list(things_.colliders, max_colliders, {.shape = shape});
        for (const Form form : {Form::rope, Form::chain, Form::cloth, Form::mesh})
            read_list(things_.bodies, max_links, {.form = form});
        return std::move(things_);
    }

private:
    /// A collider may stand for a row of like ones.
    struct Row {
        std::int64_t copies = 1;
        glm::dvec3 step{};
    };

    template <class Def>
    void read_list(std::vector<Def>& into, std::size_t limit, const Def& blank = {}) {
        const std::string_view list = list_of(blank);
        for (const toml::table* entry : entries_of_list(*root_, list, file_)) {
            Thing thing = blank;
            Row row;
            std::vector<Field> fields = fields_of(thing);
            if (std::is_same_v<Def, ColliderDef>)
                fields.insert(fields.end(), {{"repeat", &row.copies, {1, max_colliders}},
                                             {"step", &row.step, coordinate_range}});
            read_fields(fields, *entry, list, file_, dimensions_);
            const Origin origin{fmt::format("{}:{}", file_, entry->source().begin.line)};
            try {
                settle(thing, dimensions_, things_.rigs.size());
                add(std::get<Def>(std::move(thing)), origin, row, into);
            } catch (const InputError& error) {
                origin.fail(error.what());
            }
            if (into.size() > limit)
                origin.fail(fmt::format("this [[{}]] is past the limit of {}{}", list, limit,
                                        std::is_same_v<Def, ColliderDef> ? " colliders" : ""));
        }
    }

    template <class Def>
    void add(Def def, const Origin& origin, Row /*row*/, std::vector<Def>& into) const {
        if constexpr (std::is_same_v<Def, EmitterDef>) {
            def.batch.origin = origin;
        } else if constexpr (requires { def.origin; }) {
            def.origin = origin;
        }
        if constexpr (std::is_same_v<Def, BodyDef>) read_mesh_of(def, to_path(file_).parent_path(), packed_);
        into.push_back(std::move(def));
    }

    static void add(const ColliderDef& first, const Origin& /*origin*/, Row row,
                    std::vector<ColliderDef>& into) {
        if (row.copies > 1 && row.step == glm::dvec3(0))
            throw InputError("a repeat needs a step from each copy to the next");
        for (std::int64_t copy = 0; copy < row.copies; ++copy)
            into.push_back(first.moved_by(row.step * static_cast<double>(copy)));
    }

    const toml::table* root_;
    std::string_view file_;
    std::size_t dimensions_;
    const PackedFiles* packed_;
    Things things_;
};

}  // namespace

Things read_things(const toml::table& root, std::string_view file, std::size_t dimensions,
                   const PackedFiles* packed) {
    return ThingsReader(root, file, dimensions, packed).read();
}

void read_mesh_of(BodyDef& body, const std::filesystem::path& folder, const PackedFiles* packed) {
    if (body.form != Form::mesh) return;
    if (packed != nullptr) {
        body.mesh = {std::make_shared<Mesh>(parse_obj(unpack(*packed, body.file), body.file))};
        return;
    }
    if (const EmbeddedFile* const mesh = find_asset(body.file)) {
        body.mesh = {std::make_shared<Mesh>(parse_obj(mesh->text, mesh->name))};
        return;
    }
    const std::filesystem::path path = folder / to_path(body.file);
    body.mesh = {std::make_shared<Mesh>(read_obj_file(path))};
    body.file = to_text(std::filesystem::absolute(path).lexically_normal());
}

void read_balls_file(Things& things, const std::filesystem::path& path, std::size_t dimensions,
                     const PackedFiles* packed) {
    CsvReader csv(
        packed != nullptr ? unpack(*packed, to_text(path)) : read_text_file(path, max_csv_mebibytes),
        to_text(path), std::array<std::string_view, 3>{"x", "y", "radius"});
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
