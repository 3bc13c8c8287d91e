#include "files/toml_fields.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/colour.hpp"
#include "core/text.hpp"
#include "core/world_scene.hpp"
#include "files/text_file.hpp"
#include "files/toml_value.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

struct Setter {
    const Field& field;
    const toml::node& node;
    std::size_t dimensions;

    template <class T>
    [[nodiscard]] T as(Type type, std::span<const std::string_view> choices = {}) const {
        const Parameter parameter{.key = field.key, .type = type, .range = field.range, .choices = choices};
        const Value value = checked(parameter, to_value(parameter, node));
        check_dimensions(parameter, value, dimensions);
        return std::get<T>(value);
    }

    void operator()(bool* flag) const { *flag = as<bool>(Type::flag); }
    void operator()(std::int64_t* integer) const { *integer = as<std::int64_t>(Type::integer); }
    void operator()(double* real) const { *real = as<double>(Type::real); }
    void operator()(Pair* pair) const { *pair = as<Pair>(Type::pair); }
    void operator()(std::string* text) const { *text = as<std::string>(Type::text); }
    void operator()(glm::dvec3* vector) const { *vector = to_glm(as<Vector>(Type::vector)); }
    void operator()(std::optional<glm::dvec3>* vector) const { *vector = to_glm(as<Vector>(Type::vector)); }

    void operator()(Word word) const { *word.chosen = as<std::string>(Type::choice, word.choices); }

    void operator()(RigidRef* body) const {
        if (!node.is_integer() && node.value_or(std::string_view()).empty())
            throw InputError(
                fmt::format("{} must be the name of a rigid body in quotes, or its id", field.key));
        *body = RigidRef(node.is_integer() ? RigidName{.id = as<std::int64_t>(Type::integer)}
                                           : RigidName{as<std::string>(Type::text)});
    }

    void operator()(Colour colour) const {
        *colour = pack_colour(parse_colour(as<std::string>(Type::colour)).value());
    }

    void operator()(Axial axial) const {
        *axial.vector =
            dimensions == 3 ? to_glm(as<Vector>(Type::vector)) : glm::dvec3(0, 0, as<double>(Type::real));
    }

    void operator()(Radii radii) const {
        *radii.first = node.is_array() ? as<Pair>(Type::pair)[0] : as<double>(Type::real);
        *radii.second = node.is_array() ? as<Pair>(Type::pair)[1] : *radii.first;
    }

    void operator()(Region* region) const {
        const auto box = as<Box>(Type::box);
        *region = {to_glm(box.low), to_glm(box.high)};
    }

    template <class Element>
    void operator()(std::vector<Element>* list) const {
        if (!node.is_array())
            throw InputError(fmt::format("{} must be a list in square brackets", field.key));
        const std::string key = fmt::format("each entry of {}", field.key);
        const Field entry{key, field.target, field.range};
        list->clear();
        for (const toml::node& element : *node.as_array())
            Setter{entry, element, dimensions}(&list->emplace_back());
    }
};

}  // namespace

Origin origin_at(std::string_view file, std::size_t line) {
    return {file.empty() ? "" : fmt::format("{}:{}", file, line)};
}

void set_field(const Field& field, const toml::node& node, std::size_t dimensions) {
    std::visit(Setter{field, node, dimensions}, field.target);
}

void check_keys(const toml::table& entry, std::span<const std::string_view> known, std::string_view list,
                std::string_view file) {
    for (const auto& [name, node] : entry) {
        if (std::ranges::count(known, name.str()) == 0)
            fail_at(file, node.source().begin.line,
                    fmt::format("unknown key {} in [[{}]]; the nearest is {}", excerpt(name.str()), list,
                                nearest(name.str(), known)));
    }
}

void read_fields(const std::vector<Field>& fields, const toml::table& entry, std::string_view list,
                 std::string_view file, std::size_t dimensions) {
    std::string missing;
    for (const Field& field : fields) {
        const toml::node* node = entry.get(field.key);
        try {
            if (node != nullptr) set_field(field, *node, dimensions);
        } catch (const InputError& error) {
            fail_at(file, node->source().begin.line, error.what());
        }
        // Whether there is such a body shows only when all have been read.
        if (auto* const* body = std::get_if<RigidRef*>(&field.target); body != nullptr && node != nullptr)
            **body = RigidRef({(**body)->name, (**body)->id, origin_at(file, node->source().begin.line)});
        const auto* const box = std::get_if<Region*>(&field.target);
        if (!field.required || !missing.empty()) continue;
        if (node == nullptr) missing = field.key;
        if (box != nullptr && **box == Region{}) missing = "box, with two corners";
    }
    // An unknown key comes first, since it is often the missing one misspelt.
    std::vector<std::string_view> known(fields.size());
    std::ranges::transform(fields, known.begin(), &Field::key);
    check_keys(entry, known, list, file);
    if (!missing.empty())
        fail_at(file, entry.source().begin.line, fmt::format("[[{}]] needs the key {}", list, missing));
}

std::vector<const toml::table*> entries_of_list(const toml::table& root, std::string_view list,
                                                std::string_view file) {
    std::vector<const toml::table*> entries;
    const toml::node* node = root.get(list);
    if (node == nullptr || (node->is_array() && node->as_array()->empty())) return entries;
    if (!node->is_array_of_tables())
        fail_at(file, node->source().begin.line,
                fmt::format("write each {0} as a table headed [[{0}]]", list));
    for (const toml::node& entry : *node->as_array()) entries.push_back(entry.as_table());
    return entries;
}

}  // namespace sunaba
