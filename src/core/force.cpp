#include "core/force.hpp"

#include <algorithm>
#include <utility>

namespace sunaba {
namespace {

// clang-format off
constexpr std::array force_rows{
    Parameter{.key = "type", .label = "Type", .type = Type::choice, .initial = force_types[0], .choices = force_types,
              .help = "Wind blows one way, attract draws to the centre, a vortex goes round it, and turbulence curls."},
    Parameter{.key = "strength", .label = "Strength", .initial = 1.0, .range = {-1e6, 1e6},
              .help = "In a world, an acceleration in m/s^2. For sand, a drift in units a second. Below 0 it is reversed."},
    Parameter{.key = "direction", .label = "Direction", .type = Type::vector, .range = {-1e6, 1e6}, .slider = {-1, 1},
              .help = "Which way a wind blows. Its length does not count."},
    Parameter{.key = "center", .label = "Centre", .type = Type::vector, .range = {-1e6, 1e6},
              .help = "What it draws to, goes round, and fades away from."},
    Parameter{.key = "axis", .label = "Axis", .type = Type::vector, .range = {-1e6, 1e6}, .slider = {-1, 1},
              .help = "What a vortex in 3D goes round, anticlockwise."},
    Parameter{.key = "radius", .label = "Radius", .initial = 0.0, .range = {0, 1e6},
              .help = "It fades smoothly to nothing this far from its centre. With 0 it is the same everywhere."},
    Parameter{.key = "period", .label = "Period", .initial = 0.5, .range = {1e-6, 1e6}, .logarithmic = true,
              .help = "The width of turbulence's eddies."},
    Parameter{.key = "churn", .label = "Churn", .initial = 0.3, .range = {0, 60}, .slider = {0, 3}, .unit = "1/s",
              .help = "How quickly those eddies change."},
    Parameter{.key = "variety", .label = "Variety", .initial = 0.0, .range = {0, 4}, .slider = {0, 1.5},
              .help = "How much each grain feels it in a way of its own, so that they part like dust."},
    Parameter{.key = "released_only", .label = "Released only", .type = Type::flag, .initial = false,
              .help = "It spares the grains that the release has not yet reached."},
};
// clang-format on

std::size_t row_of(const Parameter& parameter) {
    return static_cast<std::size_t>(&parameter - force_rows.data());
}

}  // namespace

std::span<const Parameter> force_parameters() {
    return force_rows;
}

const Parameter* find_force_parameter(std::string_view key) {
    const auto* const found = std::ranges::find(force_rows, key, &Parameter::key);
    return found != force_rows.end() ? found : nullptr;
}

Force::Force(std::string its_name, ForceType type, std::size_t dimensions) : name(std::move(its_name)) {
    for (const Parameter& row : force_rows) {
        const Vector vector{{row.key == "direction" ? 1.0 : 0.0, row.key == "axis" ? 1.0 : 0.0, 0},
                            dimensions};
        values_.push_back(row.type == Type::vector ? vector : default_value(row));
    }
    values_.front() = std::string(force_types.at(static_cast<std::size_t>(type)));
}

void Force::set(const Parameter& parameter, const Value& value) {
    const Value fit = checked(parameter, value);
    check_dimensions(parameter, fit, dimensions());
    values_.at(row_of(parameter)) = fit;
}

const Value& Force::value(std::string_view key) const {
    return values_.at(row_of(*find_force_parameter(key)));
}

glm::dvec3 Force::vector(std::string_view key) const {
    const auto [x, y, z] = std::get<Vector>(value(key)).xyz;
    return {x, y, dimensions() == 3 ? z : 0};
}

ForceType Force::type() const {
    return static_cast<ForceType>(std::ranges::find(force_types, std::get<std::string>(values_.front())) -
                                  force_types.begin());
}

bool Force::uses(std::string_view key) const {
    if (key == "direction") return type() == ForceType::wind;
    if (key == "axis") return type() == ForceType::vortex && dimensions() == 3;
    return (key != "period" && key != "churn") || type() == ForceType::turbulence;
}

}  // namespace sunaba
