#pragma once

#include "core/scene.hpp"

namespace sunaba {

/// The sand with that entry's shape, as a world whose grains collide and still flow back, in the same frame
/// and colours. Forces come along, and the keyframes and controls of the values that a world has too. Throws
/// an InputError if its picture cannot be read.
[[nodiscard]] Scene sand_as_world(const Scene& sand, std::size_t entry);

}  // namespace sunaba
