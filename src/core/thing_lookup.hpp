// Between a thing's id, which lasts, and its index in its list, which holds only until the next edit.
// A ball's index is its number, by which links and the simulation name it. A link's is in the Assembly.
#pragma once

#include "core/scene.hpp"
#include "core/thing_fields.hpp"

namespace sunaba {

/// None for a stale id. It searches the list of the id's kind.
[[nodiscard]] std::optional<std::size_t> find_index(const Scene& scene, ThingId id);
// These two throw an InputError for a stale id.
[[nodiscard]] std::size_t index_of(const Scene& scene, ThingId id);
[[nodiscard]] Thing thing_of(const Scene& scene, ThingId id);

/// In the order of the lists.
[[nodiscard]] std::vector<ThingId> things_named(const Scene& scene, std::string_view name);

/// What made the ball of that number: itself, a body, a fill or an emitter. A poured ball is no part of the
/// scene.
[[nodiscard]] std::optional<ThingId> maker_of_ball(const Scene& scene, std::int64_t number);
/// What made the link of that index: itself, or a body.
[[nodiscard]] ThingId maker_of_link(const Scene& scene, std::size_t link);

}  // namespace sunaba
