#pragma once

#include <array>
#include <string>
#include <vector>

#include <glm/vec3.hpp>

#include "core/parameter.hpp"

namespace sunaba {

inline constexpr std::size_t max_forces = 16;

enum class ForceType : std::uint8_t { wind, attract, vortex, turbulence };
inline constexpr std::array<std::string_view, 4> force_types{"wind", "attract", "vortex", "turbulence"};

/// The keys of a force, but for its name. The key of NAME.KEY is one of these.
[[nodiscard]] std::span<const Parameter> force_parameters();
/// Null if there is none.
[[nodiscard]] const Parameter* find_force_parameter(std::string_view key);

/// A field that acts on all grains. Its values are like a scene's parameters, and change in the same ways.
class Force {
public:
    Force(std::string its_name, ForceType type, std::size_t dimensions);

    /// The parameter is one of `force_parameters`. Throws an InputError unless the value is fit for it.
    void set(const Parameter& parameter, const Value& value);
    [[nodiscard]] const Value& value(std::string_view key) const;
    [[nodiscard]] double real(std::string_view key) const { return std::get<double>(value(key)); }
    [[nodiscard]] glm::dvec3 vector(std::string_view key) const;
    [[nodiscard]] ForceType type() const;
    /// Whether the key has any effect on a force of this type.
    [[nodiscard]] bool uses(std::string_view key) const;
    [[nodiscard]] std::size_t dimensions() const { return std::get<Vector>(value("center")).size; }

    bool operator==(const Force&) const = default;

    std::string name;

private:
    std::vector<Value> values_;
};

}  // namespace sunaba
