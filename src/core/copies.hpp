// Moving and copying things, as they start.
#pragma once

#include "core/draft.hpp"

namespace sunaba {

/// Whether it stands by itself. A link, a cord or a joint goes with what it holds.
[[nodiscard]] constexpr bool has_place(ThingKind kind) {
    return kind <= ThingKind::collider || kind == ThingKind::body || kind == ThingKind::rigid;
}

/// A thing that has no place of its own, such as a link, stays as it is.
[[nodiscard]] Thing moved_by(Thing thing, glm::dvec3 shift);
/// Moves the particles that are given one by one, of each liquid among those things.
[[nodiscard]] Scene with_particles_moved(const Scene& scene, std::span<const ThingId> ids, glm::dvec3 shift);
/// The box round those that have a place, if any has.
[[nodiscard]] std::optional<Region> box_of_things(const Scene& scene, std::span<const ThingId> ids);

/// Without the number at its end, such as ball for ball2.
[[nodiscard]] std::string_view stem_of(std::string_view name);
/// One that no thing has yet, such as ball2 for ball.
[[nodiscard]] std::string fresh_name(const Things& things, std::string_view like);

/// Adds a copy of those things of `from` for each shift, with the balls that their bodies carry, the
/// particles of their liquids, and each link, cord, hinge, face and joint that holds nothing else. Returns
/// the ids of the copies of `ids`.
std::vector<ThingId> add_copies(Draft& draft, const Scene& from, std::span<const ThingId> ids,
                                std::span<const glm::dvec3> shifts);

}  // namespace sunaba
