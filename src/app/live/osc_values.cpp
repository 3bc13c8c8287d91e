#include "app/live/osc_values.hpp"

#include <charconv>
#include <cmath>

#include <fmt/format.h>
#include <glm/common.hpp>

#include "core/colour.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

Vector vector_in(const OscMessage& message, std::size_t first, std::size_t size) {
    if (size < 2 || size > 3) throw InputError("it needs one number for each dimension");
    Vector vector{{}, size};
    for (std::size_t axis = 0; axis < size; ++axis) vector.xyz.at(axis) = message.number(first + axis);
    return vector;
}

/// The float 0.1 means 0.1, and not the 0.100000001 that is past a limit of 0.1.
double as_meant(double number) {
    const bool was_float = std::abs(number) < 1e38 && static_cast<float>(number) == number;
    double meant = number;
    const std::string digits = was_float ? fmt::format("{}", static_cast<float>(number)) : "";
    std::from_chars(digits.data(), digits.data() + digits.size(), meant);
    return meant;
}

/// A fader sends fractions, which are rounded. One outside the key's range is left for the key to refuse.
double as_whole(double number, Range range) {
    return number >= range.low && number <= range.high ? std::round(number) : as_meant(number);
}

Value value_in(const OscMessage& message, const Parameter& parameter) {
    const std::size_t count = message.arguments.size();
    if (count > 0 && std::holds_alternative<std::string>(message.arguments[0])) return message.text(0);
    switch (parameter.type) {
        case Type::flag: return message.number(0) != 0;
        case Type::integer: return as_whole(message.number(0), parameter.range);
        case Type::real: return as_meant(message.number(0));
        case Type::pair: return Pair{as_meant(message.number(0)), as_meant(message.number(1))};
        case Type::vector: return vector_in(message, 0, count);
        case Type::box:
            return Box{vector_in(message, 0, count / 2), vector_in(message, count / 2, count - count / 2)};
        case Type::colour:
            return format_colour(
                glm::clamp(glm::dvec3(message.number(0), message.number(1), message.number(2)), 0.0, 1.0));
        case Type::choice:
            if (const auto index = static_cast<std::size_t>(message.whole_number(0));
                index < parameter.choices.size())
                return std::string(parameter.choices[index]);
            break;
        case Type::text: return fmt::format("{}", as_meant(message.number(0)));
    }
    return message.number(0);
}

}  // namespace

Edit edit_from(const OscMessage& message, const Scene& scene) {
    constexpr std::size_t longest_name = 100;
    std::string name = message.address.substr(1, longest_name);
    std::ranges::replace(name, '/', '.');
    const Parameter& parameter = scene.parameter_named(name);
    if (parameter.names_file) throw InputError("no message may name a file");
    return {name, checked(parameter, value_in(message, parameter))};
}

}  // namespace sunaba
