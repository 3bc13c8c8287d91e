// The shapes that a sand scene takes: its own picture or text, or else each of its list in turn.
#pragma once

#include "core/scene.hpp"

namespace sunaba {

inline constexpr std::size_t max_shapes = 64;

/// The keys that an entry of the list may have, each without "sand.".
inline constexpr std::array<std::string_view, 9> shape_keys{
    "image", "text", "font", "align", "invert", "image_colours", "margin", "placement", "seconds"};

[[nodiscard]] bool names_shape(const Scene& scene);

/// At least 1. A scene that names a shape of its own leaves its list aside.
[[nodiscard]] std::size_t shape_count(const Scene& scene);

/// The scene with that entry's values. It may name no shape, and then its sand lies loose.
[[nodiscard]] Scene with_shape(const Scene& scene, std::size_t index);

/// For which that entry stays; 0 is until the action.
[[nodiscard]] std::int64_t ticks_of_shape(const Scene& shaped);
/// 0 if it does not go round by itself.
[[nodiscard]] std::int64_t ticks_round_list(const Scene& scene);

}  // namespace sunaba
