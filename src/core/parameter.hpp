#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "sunaba/value.hpp"

namespace sunaba {

class Scene;

enum class Kind : std::uint8_t { sand, three_balls, world };
inline constexpr std::array<std::string_view, 3> kind_names{"sand", "three_balls", "world"};

constexpr std::string_view name_of(Kind kind) {
    return kind_names.at(static_cast<std::size_t>(kind));
}

enum class Type : std::uint8_t { flag, integer, real, pair, vector, box, colour, choice, text };

/// What a running simulation does when the parameter changes.
enum class Effect : std::uint8_t {
    live,     ///< Nothing: the next tick or picture reads it.
    reshape,  ///< Rebuilds what it derives from the scene, and keeps its motion.
    restart,  ///< Starts again from tick 0.
};

struct Range {
    double low = 0;
    double high = 0;

    bool operator==(const Range&) const = default;
};

/// The value that makes a parameter follow others.
inline constexpr std::string_view automatic = "auto";

/// The one declaration of a parameter. Files, --set, the panel and the shaders all read it.
struct Parameter {
    std::string_view key{};
    std::optional<Kind> kind{};  ///< The kind of scene that has it; none means all.
    std::optional<Kind> also{};  ///< A second kind that has it.
    std::string_view group{};    ///< The panel's section; none keeps it off the panel.
    std::string_view label{};
    Type type = Type::real;
    std::variant<bool, std::int64_t, double, Pair, Box, std::string_view> initial{};
    Range range{};   ///< What is accepted, ends included.
    Range slider{};  ///< The part of the range worth dragging through; none means all of it.
    bool logarithmic = false;
    std::span<const std::string_view> choices{};  ///< For a choice, or an integer with few values.
    std::string_view unit{};
    Effect effect = Effect::live;
    bool names_file = false;  ///< A scene holds it as an absolute path. The network may not set it.
    bool is_palette = false;  ///< A choice that also takes colours of one's own.
    Value (*follows)(const Scene&) = nullptr;  ///< Gives the value while the parameter is "auto".
    Range (*reach)(const Scene&) = nullptr;    ///< Gives `slider`, where that depends on the scene's scale.
    bool (*matters)(const Scene&) = nullptr;   ///< If false, it has no effect now and the panel hides it.
    std::string_view help{};

    [[nodiscard]] constexpr bool belongs_to(Kind scene_kind) const {
        return !kind || *kind == scene_kind || also == scene_kind;
    }
};

[[nodiscard]] Value default_value(const Parameter& parameter);

/// Returns `value` in the parameter's own type, or throws an InputError that says what is wanted.
[[nodiscard]] Value checked(const Parameter& parameter, const Value& value);

/// Throws an InputError if the value is a vector or a box with another number of dimensions.
void check_dimensions(const Parameter& parameter, const Value& value, std::size_t dimensions);

/// What the parameter accepts, as in "a number from 0 to 1".
[[nodiscard]] std::string accepted_values(const Parameter& parameter);

/// The value as TOML. Reading it back gives the same bits.
[[nodiscard]] std::string to_toml(const Value& value);

}  // namespace sunaba
