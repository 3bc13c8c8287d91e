#include "core/parameter.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/colour.hpp"
#include "core/text.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

std::optional<double> as_number(const Value& value) {
    if (const auto* real = std::get_if<double>(&value)) return *real;
    if (const auto* integer = std::get_if<std::int64_t>(&value)) return static_cast<double>(*integer);
    return std::nullopt;
}

/// False for NaN too.
bool within(Range range, double number) {
    return number >= range.low && number <= range.high;
}

bool within(Range range, const Vector& vector) {
    return std::ranges::all_of(std::span(vector.xyz).first(std::min(vector.size, vector.xyz.size())),
                               [range](double number) { return within(range, number); });
}

bool is_proper(Range range, const Box& box) {
    bool proper = box.low.size == box.high.size && box.low.size <= 3 && within(range, box.low) &&
                  within(range, box.high);
    for (std::size_t axis = 0; proper && axis < box.low.size; ++axis)
        proper = box.low.xyz.at(axis) < box.high.xyz.at(axis);
    return proper;
}

bool is_choice(const Parameter& parameter, std::string_view word) {
    return std::ranges::find(parameter.choices, word) != parameter.choices.end();
}

std::optional<Value> as_integer(const Parameter& parameter, std::optional<double> number) {
    if (!number || !within(parameter.range, *number) || *number != std::floor(*number)) return std::nullopt;
    const auto integer = static_cast<std::int64_t>(*number);
    if (!parameter.choices.empty() && !is_choice(parameter, std::to_string(integer))) return std::nullopt;
    return integer;
}

std::optional<Value> converted(const Parameter& parameter, const Value& value) {
    const auto if_fine = [&value](bool fine) { return fine ? std::optional(value) : std::nullopt; };
    const auto* text = std::get_if<std::string>(&value);
    const auto* pair = std::get_if<Pair>(&value);
    const std::optional<double> number = as_number(value);

    if (parameter.follows != nullptr && text != nullptr && *text == automatic) return value;
    switch (parameter.type) {
        case Type::flag: return if_fine(std::holds_alternative<bool>(value));
        case Type::integer: return as_integer(parameter, number);
        case Type::real:
            return number && within(parameter.range, *number) ? std::optional<Value>(*number) : std::nullopt;
        case Type::pair:
            return if_fine(pair != nullptr && within(parameter.range, (*pair)[0]) &&
                           within(parameter.range, (*pair)[1]));
        case Type::vector:
            return if_fine(std::holds_alternative<Vector>(value) &&
                           within(parameter.range, std::get<Vector>(value)));
        case Type::box:
            return if_fine(std::holds_alternative<Box>(value) &&
                           is_proper(parameter.range, std::get<Box>(value)));
        case Type::colour: return if_fine(text != nullptr && parse_colour(*text).has_value());
        case Type::choice:
            return if_fine(text != nullptr &&
                           (is_choice(parameter, *text) || (parameter.is_palette && parse_ramp(*text))));
        case Type::text:
            return if_fine(text != nullptr && is_utf8(*text) &&
                           static_cast<double>(text->size()) <= parameter.range.high);
    }
    return std::nullopt;
}

std::string plain_values(const Parameter& parameter) {
    if (parameter.is_palette)
        return fmt::format(R"(one of {}, or a list of 1 to {} colours, each written "#RRGGBB")",
                           fmt::join(parameter.choices, ", "), max_ramp_colours);
    if (!parameter.choices.empty()) return fmt::format("one of {}", fmt::join(parameter.choices, ", "));
    const std::string span = fmt::format("from {} to {}", parameter.range.low, parameter.range.high);
    switch (parameter.type) {
        case Type::flag: return "true or false";
        case Type::integer: return "a whole number " + span;
        case Type::pair: return "two numbers [x, y] " + span;
        case Type::vector: return "a list of one number for each dimension, " + span;
        case Type::box:
            return "two corners, the lower first on every axis, such as [[0, 0], [4, 3]], " + span;
        case Type::colour: return "a colour written \"#RRGGBB\"";
        case Type::text: return fmt::format("UTF-8 text of at most {} bytes", parameter.range.high);
        default: return "a number " + span;
    }
}

struct TomlWriter {
    std::string operator()(bool flag) const { return flag ? "true" : "false"; }
    std::string operator()(std::int64_t integer) const { return std::to_string(integer); }
    std::string operator()(const std::string& text) const { return quote(text); }
    std::string operator()(const Pair& pair) const {
        return fmt::format("[{}, {}]", (*this)(pair[0]), (*this)(pair[1]));
    }
    std::string operator()(const Vector& vector) const {
        std::string list;
        for (std::size_t axis = 0; axis < std::min(vector.size, vector.xyz.size()); ++axis)
            list += (axis > 0 ? ", " : "") + (*this)(vector.xyz.at(axis));
        return '[' + list + ']';
    }
    std::string operator()(const Box& box) const {
        return box == Box{} ? "[]" : fmt::format("[{}, {}]", (*this)(box.low), (*this)(box.high));
    }
    std::string operator()(double real) const {
        const std::string digits = fmt::format("{}", real);
        return digits.find_first_of(".en") == std::string::npos ? digits + ".0" : digits;
    }
};

}  // namespace

Value default_value(const Parameter& parameter) {
    return std::visit(
        []<class T>(const T& initial) -> Value {
            if constexpr (std::is_same_v<T, std::string_view>) {
                return std::string(initial);
            } else {
                return initial;
            }
        },
        parameter.initial);
}

Value checked(const Parameter& parameter, const Value& value) {
    if (std::optional<Value> result = converted(parameter, value)) return *std::move(result);
    const auto* text = std::get_if<std::string>(&value);
    throw InputError(fmt::format("{} must be {}, not {}", parameter.key, accepted_values(parameter),
                                 text != nullptr ? "the text " + excerpt(*text) : to_toml(value)));
}

void check_dimensions(const Parameter& parameter, const Value& value, std::size_t dimensions) {
    const auto* box = std::get_if<Box>(&value);
    const Vector* vector = box != nullptr && *box != Box{} ? &box->low : std::get_if<Vector>(&value);
    if (vector != nullptr && vector->size != dimensions) {
        throw InputError(fmt::format("{} has {} numbers for a point, and world.dimensions is {}",
                                     parameter.key, vector->size, dimensions));
    }
}

std::string accepted_values(const Parameter& parameter) {
    return plain_values(parameter) + (parameter.follows != nullptr ? ", or \"auto\"" : "");
}

std::string to_toml(const Value& value) {
    return std::visit(TomlWriter{}, value);
}

}  // namespace sunaba
