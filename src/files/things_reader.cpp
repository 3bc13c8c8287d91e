#include "files/things_reader.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "core/text.hpp"
#include "files/balls_file.hpp"
#include "files/csv_reader.hpp"
#include "files/figure_reader.hpp"
#include "files/mesh_file.hpp"
#include "files/obj_reader.hpp"
#include "files/rigid_sources.hpp"
#include "files/text_file.hpp"
#include "files/toml_fields.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

std::int64_t highest_id_named(const Things& things) {
    std::int64_t highest = not_given;
    for (const LinkDef& link : things.links) highest = std::max({highest, link.a, link.b});
    for (const HingeDef& hinge : things.hinges) {
        for (const auto& [a, b] : hinge.arms()) highest = std::max({highest, a, b});
    }
    for (const FaceDef& face : things.faces) {
        for (const std::int64_t id : face.balls) highest = std::max(highest, id);
    }
    for (const CordDef& cord : things.cords) {
        for (const std::int64_t id : cord.balls) highest = std::max(highest, id);
    }
    return highest;
}

/// Some keys make others optional.
void excuse_keys(std::span<Field> fields, const toml::table& entry, std::string_view list) {
    const auto excuse = [fields](std::initializer_list<std::string_view> keys) {
        for (Field& field : fields)
            field.required = field.required && std::ranges::count(keys, field.key) == 0;
    };
    // In a shape, one of a fill's count and radius follows from the other.
    if (list == "fill" && (entry.contains("file") || entry.contains("text"))) excuse({"count", "radius"});
    if (list == "fill" && entry.contains("pour_limit") && !entry.contains("box")) excuse({"box", "count"});
    if (list == "emitter" && entry.contains("liquid")) excuse({"radius"});
}

class ThingsReader {
public:
    ThingsReader(const toml::table& root, std::string_view file, std::size_t dimensions,
                 const PackedFiles* packed)
        : root_(&root),
          file_(file),
          dimensions_(dimensions),
          packed_(packed),
          sources_(to_path(file).parent_path(), packed) {}

    Things read(std::vector<RigDef> rigs) {
        things_.rigs = std::move(rigs);
        read_list(things_.rigs, max_rigs);
        read_list(things_.balls, max_balls);
        read_list(things_.fills, max_balls);
        read_list(things_.fills, max_balls, {.law = LiquidLaw()});
        read_list(things_.emitters, max_emitters);
        read_list(things_.sinks, max_sinks);
        read_list(things_.links, max_links);
        read_list(things_.hinges, max_links);
        read_list(things_.faces, max_links);
        for (const Shape shape : {Shape::plane, Shape::sphere, Shape::capsule, Shape::box})
            read_list(things_.colliders, max_colliders, {.shape = shape});
        for (const Form form : {Form::rope, Form::chain, Form::cloth, Form::mesh})
            read_list(things_.bodies, max_links, {.form = form});
        read_list(things_.rigids, max_rigids);
        read_list(things_.joints, max_joints);
        read_list(things_.cords, max_cords);
        keep_numbering();
        return std::move(things_);
    }

private:
    /// A collider or a rigid body may stand for a row of like ones.
    struct Row {
        std::int64_t copies = 1;
        glm::dvec3 step{};
    };

    /// Welding renumbers points. A recording, or a scene that names points by their numbers, has the
    /// numbers of an unwelded mesh unless it says otherwise.
    void keep_numbering() {
        const bool names_points = highest_id_named(things_) >= things_.listed_balls();
        const std::vector<const toml::table*> entries = entries_of_list(*root_, "mesh", file_);
        const std::span<BodyDef> meshes = std::span(things_.bodies).last(entries.size());
        for (std::size_t at = 0; at < meshes.size(); ++at) {
            const bool is_numbered = packed_ != nullptr || names_points || !meshes[at].pinned.empty();
            if (is_numbered && !entries[at]->contains("weld")) meshes[at].weld = 0;
        }
    }

    template <class Def>
    void read_list(std::vector<Def>& into, std::size_t limit, const Def& blank = {}) {
        const std::string_view list = list_of(blank);
        for (const toml::table* entry : entries_of_list(*root_, list, file_)) {
            const Origin origin = origin_at(file_, entry->source().begin.line);
            Thing thing = blank;
            Row row;
            std::string shape;
            if (auto* rigid = std::get_if<RigidDef>(&thing)) rigid->form.shape = shape_of(*entry, origin);
            std::vector<Field> fields = fields_of(thing);
            if (std::is_same_v<Def, RigidDef>) fields.push_back({"shape", Word{&shape, rigid_shape_names}});
            if (std::is_same_v<Def, ColliderDef> || std::is_same_v<Def, RigidDef>)
                fields.insert(fields.end(), {{"repeat", &row.copies, {1, static_cast<double>(limit)}},
                                             {"step", &row.step, coordinate_range}});
            excuse_keys(fields, *entry, list);
            read_fields(fields, *entry, list, file_, dimensions_);
            try {
                settle(thing, dimensions_, things_.rigs.size());
                add(std::get<Def>(thing), origin, row, into);
            } catch (const InputError& error) {
                origin.fail(error.what());
            }
            if (into.size() > limit)
                origin.fail(fmt::format("this [[{}]] is past the limit of {}{}", list, limit,
                                        std::is_same_v<Def, ColliderDef> ? " colliders" : ""));
        }
    }

    template <class Def>
    void add(Def& def, const Origin& origin, Row row, std::vector<Def>& into) {
        if constexpr (std::is_same_v<Def, EmitterDef>) {
            def.batch.origin = origin;
        } else if constexpr (requires { def.origin; }) {
            def.origin = origin;
        }
        if constexpr (std::is_same_v<Def, BodyDef>) read_mesh_of(def, to_path(file_).parent_path(), packed_);
        if constexpr (std::is_same_v<Def, Batch>)
            read_figure_of(def, dimensions_, to_path(file_).parent_path(), packed_);
        if constexpr (std::is_same_v<Def, RigidDef>) sources_.read(def.form, dimensions_);
        if constexpr (requires { def.moved_by(row.step); }) {
            add_row(def, row, into);
        } else {
            into.push_back(std::move(def));
        }
    }

    [[nodiscard]] RigidShape shape_of(const toml::table& entry, const Origin& origin) const {
        if (std::ranges::count_if(std::array{"shape", "file", "text"},
                                  [&](const char* key) { return entry.contains(key); }) != 1)
            origin.fail("[[rigid]] needs just one of the keys shape, file and text");
        if (!entry.contains("shape")) return entry.contains("file") ? RigidShape::file : RigidShape::text;
        std::string shape;
        try {
            set_field({"shape", Word{&shape, rigid_shape_names}}, *entry.get("shape"), dimensions_);
        } catch (const InputError& error) {
            fail_at(file_, entry.get("shape")->source().begin.line, error.what());
        }
        return static_cast<RigidShape>(std::ranges::find(rigid_shape_names, shape) -
                                       rigid_shape_names.begin());
    }

    template <class Def>
    static void add_row(const Def& first, Row row, std::vector<Def>& into) {
        if (row.copies > 1 && row.step == glm::dvec3(0))
            throw InputError("a repeat needs a step from each copy to the next");
        for (std::int64_t copy = 0; copy < row.copies; ++copy)
            into.push_back(first.moved_by(row.step * static_cast<double>(copy)));
    }

    const toml::table* root_;
    std::string_view file_;
    std::size_t dimensions_;
    const PackedFiles* packed_;
    RigidSources sources_;
    Things things_;
};

}  // namespace

Things read_things(const toml::table& root, std::string_view file, std::size_t dimensions,
                   const PackedFiles* packed, std::vector<RigDef> rigs) {
    return ThingsReader(root, file, dimensions, packed).read(std::move(rigs));
}

void read_mesh_of(BodyDef& body, const std::filesystem::path& folder, const PackedFiles* packed) {
    if (body.form != Form::mesh) return;
    if (packed != nullptr) {
        body.mesh = Shared(parse_obj(unpack(*packed, body.file), body.file));
        return;
    }
    body.file = anchored_name(body.file, folder);
    body.mesh = Shared(read_mesh(body.file));
}

void read_balls_file(Things& things, const std::filesystem::path& path, std::size_t dimensions,
                     const PackedFiles* packed) {
    things.balls_file = name_in_scene(path);
    things.file_balls = parse_balls(
        packed != nullptr ? unpack(*packed, to_text(path)) : read_text_file(path, max_csv_mebibytes),
        to_text(path), dimensions);
}

}  // namespace sunaba
