#include "gpu/parameter_glsl.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

namespace sunaba {
namespace {

bool is_uniform(const Parameter& parameter) {
    return parameter.type != Type::text && parameter.type != Type::box;
}

std::string_view glsl_type(Type type) {
    switch (type) {
        case Type::flag: return "bool";
        case Type::real: return "float";
        case Type::pair: return "vec2";
        case Type::vector:
        case Type::colour: return "vec3";
        default: return "int";
    }
}

/// A name that GLSL keeps for itself takes an underscore.
std::string glsl_name(std::string_view name) {
    const bool reserved = name == "precision" || name == "smooth" || name == "active" || name == "filter";
    return std::string(name) + (reserved ? "_" : "");
}

/// Named by the table's last word, so that position_noise and size_noise share the type noise_parameters.
std::string struct_name(std::string_view table) {
    return fmt::format("{}_parameters", table.substr(table.find_last_of("._") + 1));
}

std::string choice_constants(const Parameter& parameter) {
    std::string prefix(parameter.key);
    std::ranges::replace(prefix, '.', '_');
    std::string glsl;
    for (std::size_t i = 0; i < parameter.choices.size(); ++i) {
        glsl += fmt::format("const int {}_{} = {};\n", prefix, parameter.choices[i], i);
    }
    return glsl;
}

}  // namespace

std::string parameter_declarations() {
    std::string glsl;
    // In falling order, so that a table is complete before the one that holds it.
    std::map<std::string_view, std::string, std::greater<>> members;
    const auto declare = [&members](std::string_view type, std::string_view path) {
        const std::size_t dot = path.rfind('.');
        const bool top_level = dot == std::string_view::npos;
        members[top_level ? "" : path.substr(0, dot)] +=
            fmt::format("{}{} {};\n", top_level ? "uniform " : "    ", type, glsl_name(path.substr(dot + 1)));
    };
    for (const Key key : Key::all()) {
        const Parameter& parameter = *key;
        if (is_uniform(parameter)) declare(glsl_type(parameter.type), parameter.key);
        if (parameter.type == Type::choice) glsl += choice_constants(parameter);
    }
    std::set<std::string> declared;
    for (const auto& [path, lines] : members) {
        if (path.empty()) break;
        const std::string type = struct_name(path);
        if (declared.insert(type).second) glsl += fmt::format("struct {} {{\n{}}};\n", type, lines);
        declare(type, path);
    }
    return glsl + members[""];
}

std::optional<Key> key_of_uniform(std::string_view uniform) {
    if (uniform.ends_with('_')) uniform.remove_suffix(1);
    const std::optional<Key> key = Key::find(uniform);
    return key && is_uniform(**key) ? key : std::nullopt;
}

}  // namespace sunaba
