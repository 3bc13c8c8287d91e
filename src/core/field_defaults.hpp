#pragma once

#include "core/scene.hpp"

namespace sunaba {

/// The number that a key of that thing comes to when it is left out, where that follows from the rest of the
/// scene. A material's value is the one that it has against a thing with none of its own.
[[nodiscard]] std::optional<double> number_in_force(const Scene& scene, ThingId id, std::string_view key);

}  // namespace sunaba
