#include "files/toml_value.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/text.hpp"
#include "files/text_file.hpp"
#include "files/toml_nesting.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

bool holds_only_numbers(const toml::array& list) {
    return std::ranges::all_of(list, &toml::node::is_number);
}

double number_at(const toml::array& list, std::size_t index) {
    return list[index].is_integer() ? static_cast<double>(list[index].value_or(std::int64_t{0}))
                                    : list[index].value_or(0.0);
}

std::optional<Vector> to_vector(const toml::node& node) {
    const toml::array* list = node.as_array();
    if (list == nullptr || list->size() < 2 || list->size() > 3 || !holds_only_numbers(*list))
        return std::nullopt;
    Vector vector{.size = list->size()};
    for (std::size_t axis = 0; axis < vector.size; ++axis) vector.xyz.at(axis) = number_at(*list, axis);
    return vector;
}

std::optional<Value> from_list(Type type, const toml::array& list) {
    if (type == Type::box) {
        if (list.empty()) return Box{};
        const std::optional<Vector> low = to_vector(list.front());
        const std::optional<Vector> high = to_vector(list.back());
        return list.size() == 2 && low && high ? std::optional<Value>(Box{*low, *high}) : std::nullopt;
    }
    const std::optional<Vector> vector = to_vector(list);
    if (vector && type == Type::vector) return *vector;
    if (vector && vector->size == 2) return Pair{vector->xyz[0], vector->xyz[1]};
    return std::nullopt;
}

/// Scene::set checks each colour.
std::optional<Value> colours_in(const toml::array& list) {
    if (list.empty() || !list.is_homogeneous<std::string>()) return std::nullopt;
    std::string colours;
    for (const toml::node& colour : list)
        colours.append(colours.empty() ? "" : " ").append(colour.as_string()->get());
    return colours;
}

}  // namespace

Value to_value(const Parameter& parameter, const toml::node& node) {
    if (const auto* flag = node.as_boolean()) return flag->get();
    if (const auto* integer = node.as_integer()) return integer->get();
    if (const auto* real = node.as_floating_point()) return real->get();
    if (const auto* text = node.as_string()) return text->get();

    std::string found = node.is_table() ? "a table" : "a date or a time";
    if (const auto* list = node.as_array()) {
        if (std::optional<Value> value =
                parameter.is_palette ? colours_in(*list) : from_list(parameter.type, *list))
            return *std::move(value);
        found =
            holds_only_numbers(*list) ? fmt::format("a list of {}", list->size()) : "a list of other things";
    }
    throw InputError(fmt::format("{} must be {}, not {}", parameter.key, accepted_values(parameter), found));
}

toml::table parse_toml(std::string_view text, std::string_view file) {
    if (const std::optional<std::size_t> line = line_nested_too_deep(text)) {
        fail_at(file, *line, fmt::format("nested deeper than the limit of {} levels", max_toml_depth));
    }
    std::size_t line = 1;
    for (std::string_view rest = text; !rest.empty(); ++line) {
        if (!is_utf8(take_line(rest))) fail_at(file, line, "this line is not UTF-8; save the file as UTF-8");
    }
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        fail_at(file, error.source().begin.line, fmt::format("not valid TOML: {}", error.description()));
    }
}

toml::table parse_typed(std::string_view text) {
    try {
        toml::table table = parse_toml("value = " + std::string(text), "");
        if (table.size() == 1) return table;
    } catch (const InputError&) {
        // It is a bare word, or some other text.
    }
    return toml::table{{"value", text}};
}

}  // namespace sunaba
