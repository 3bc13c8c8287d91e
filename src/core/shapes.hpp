// The shapes that a sand scene takes: its own picture or text, or else each of its list in turn.
#pragma once

#include "core/scene.hpp"

namespace sunaba {

inline constexpr std::size_t max_shapes = 64;

/// The keys that make an entry's shape, each without "sand.". An entry may give other live values too.
inline constexpr std::array<std::string_view, 10> shape_keys{
    "image", "text", "font", "align", "invert", "trim", "image_colours", "margin", "placement", "seconds"};
/// Takes the whole key.
[[nodiscard]] bool is_shape_key(std::string_view key);

[[nodiscard]] bool names_shape(const Scene& scene);

/// At least 1. A scene that names a shape of its own leaves its list aside.
[[nodiscard]] std::size_t shape_count(const Scene& scene);

/// The one that an action of `go_to_shape` names.
[[nodiscard]] inline std::optional<std::size_t> entry_of(Action action) {
    if (action < Action::first_shape) return std::nullopt;
    return static_cast<std::size_t>(action) - static_cast<std::size_t>(Action::first_shape);
}
/// Throws an InputError unless the scene plays a list that has that entry.
void check_entry(const Scene& scene, std::size_t index);

/// The scene with that entry's shape. It may name no shape, and then its sand lies loose.
[[nodiscard]] Scene with_shape(const Scene& scene, std::size_t index);

[[nodiscard]] Region field_of(const Scene& scene);
/// The box that a picture of that size takes in the field.
[[nodiscard]] Region place_of_shape(const Scene& shaped, Extent picture);

/// For which that entry stays; 0 is until the action.
[[nodiscard]] std::int64_t ticks_of_shape(const Scene& shaped);
/// 0 if it does not go round by itself.
[[nodiscard]] std::int64_t ticks_round_list(const Scene& scene);

}  // namespace sunaba
