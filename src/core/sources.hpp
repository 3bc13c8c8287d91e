// Where balls come from after tick 0: the emitters, and the stores that a pointer pours from.
#pragma once

#include "core/things.hpp"

namespace sunaba {

class Scene;

/// The emitters, and then a store for each fill or liquid that keeps places for pouring. One of a liquid has
/// that liquid's law. The world's own store of plain grains is not among them.
[[nodiscard]] std::vector<Batch> sources_of(const Things& things);

/// How many places that one of Things::fills keeps.
[[nodiscard]] std::int64_t pour_limit_of(const Things& things, const Batch& fill);

/// What a pointer pours.
struct Poured {
    std::size_t source = 0;  ///< Among the sources, which the plain grains follow.
    double radius = 0;       ///< The greatest.
    bool is_liquid = false;
    std::string_view name{};
};
/// None if world.pour names nothing that has a store.
[[nodiscard]] std::optional<Poured> poured_in(const Scene& scene);

/// Throws an InputError if there are too many, or if world.pour names none of them.
void check_sources(const Scene& scene);

}  // namespace sunaba
