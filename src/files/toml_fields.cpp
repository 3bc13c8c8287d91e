#include "files/toml_fields.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/text.hpp"
#include "core/world_scene.hpp"
#include "files/text_file.hpp"
#include "files/toml_value.hpp"
#include "sunaba/error.hpp"

namespace sunaba {

template <class T>
std::optional<T> Fields::get(const Parameter& field, bool required) {
    known_.push_back(field.key);
    const toml::node* node = table_->get(field.key);
    if (node == nullptr) {
        if (required && missing_.empty()) missing_ = field.key;
        return std::nullopt;
    }
    try {
        const Value value = checked(field, to_value(field, *node));
        check_dimensions(field, value, dimensions_);
        return std::get<T>(value);
    } catch (const InputError& error) {
        fail_at(file_, node->source().begin.line, error.what());
    }
}

bool Fields::flag(std::string_view key, bool fallback) {
    return get<bool>({.key = key, .type = Type::flag}, false).value_or(fallback);
}

std::int64_t Fields::integer(std::string_view key, Range range, std::optional<std::int64_t> fallback) {
    return get<std::int64_t>({.key = key, .type = Type::integer, .range = range}, !fallback)
        .value_or(fallback.value_or(0));
}

double Fields::real(std::string_view key, Range range, std::optional<double> fallback) {
    return get<double>({.key = key, .range = range}, !fallback).value_or(fallback.value_or(0));
}

glm::dvec3 Fields::vector(std::string_view key, std::optional<glm::dvec3> fallback, Range range) {
    const auto given = get<Vector>({.key = key, .type = Type::vector, .range = range}, !fallback);
    return given ? to_glm(*given) : fallback.value_or(glm::dvec3(0));
}

std::optional<glm::dvec3> Fields::vector_if_given(std::string_view key) {
    const glm::dvec3 value = vector(key, glm::dvec3(0));
    return table_->contains(key) ? std::optional(value) : std::nullopt;
}

glm::dvec3 Fields::axial(std::string_view key) {
    return dimensions_ == 3 ? vector(key, glm::dvec3(0)) : glm::dvec3(0, 0, real(key, coordinate_range, 0));
}

Region Fields::box() {
    const auto box = get<Box>({.key = "box", .type = Type::box, .range = coordinate_range}, true);
    if (box == Box{} && missing_.empty()) missing_ = "box, with two corners";
    return {to_glm(box.value_or(Box{}).low), to_glm(box.value_or(Box{}).high)};
}

Pair Fields::radii(Range range) {
    if ((*table_)["radius"].is_array())
        return get<Pair>({.key = "radius", .type = Type::pair, .range = range}, true).value();
    const double radius = real("radius", range);
    return {radius, radius};
}

Material Fields::material() {
    Material material = no_material;
    for (int i = 0; i < Material::length(); ++i) {
        const std::string_view key = material_keys.at(static_cast<std::size_t>(i));
        material[i] = real(key, Key::find(fmt::format("world.{}", key)).value()->range, -1);
    }
    return material;
}

void Fields::finish() const {
    for (const auto& [name, node] : *table_) {
        if (std::ranges::count(known_, name.str()) > 0) continue;
        fail_at(file_, node.source().begin.line,
                fmt::format("unknown key {} in [[{}]]; the nearest is {}", excerpt(name.str()), list_,
                            nearest(name.str(), known_)));
    }
    if (!missing_.empty()) fail(fmt::format("[[{}]] needs the key {}", list_, missing_));
}

void Fields::fail(std::string_view problem) const {
    fail_at(file_, table_->source().begin.line, problem);
}

Origin Fields::origin() const {
    return {fmt::format("{}:{}", file_, table_->source().begin.line)};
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
