// The stroke that plays by itself until someone touches the sand: a wave there and back, with rests.
#pragma once

#include <cstdint>
#include <optional>

#include "sunaba/input.hpp"

namespace sunaba {

/// The tick at which the first wave makes a good picture.
inline constexpr std::int64_t demo_stroke_picture_tick = 44;

/// The pointer of the step that leaves `tick`, over a field of the given size; none during a rest.
[[nodiscard]] std::optional<Pointer> demo_stroke(std::int64_t tick, Pair field_size);

}  // namespace sunaba
