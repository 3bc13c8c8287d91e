// What follows from a world's parameters and its things together.
#pragma once

#include <optional>

#include "core/scene.hpp"

namespace sunaba {

[[nodiscard]] bool is_3d(const Scene& scene);

[[nodiscard]] inline glm::dvec3 to_glm(const Vector& vector) {
    return {vector.xyz[0], vector.xyz[1], vector.xyz[2]};
}

[[nodiscard]] inline glm::vec3 to_glm(Point point) {
    return {point.x, point.y, point.z};
}

[[nodiscard]] glm::dvec3 gravity_of(const Scene& scene);

/// About the most that the forces and gravitation can give a thing, in m/s^2.
[[nodiscard]] double greatest_force(const Scene& scene);

/// Whether things attract each other, or any has a force of its own.
[[nodiscard]] bool is_tugged(const Scene& scene);

/// Whether there is a force, or the balls are drawn home.
[[nodiscard]] bool is_steered(const Scene& scene);
inline constexpr std::int64_t least_of_a_crowd = 30;
/// Whether there are so many loose grains that fast ones would be crushed into each other.
[[nodiscard]] bool is_crowd(const Scene& scene);

[[nodiscard]] inline double tick_seconds(const Scene& scene) {
    return 1 / static_cast<double>(tick_rate(scene));
}

[[nodiscard]] double substep_seconds(const Scene& scene);
[[nodiscard]] std::uint32_t slice_count(const Scene& scene);

/// A constraint as a damped spring.
struct Spring {
    double phase_step = 0;  ///< Its angular frequency times the substep, in radians.
    double damping_ratio = 0;
    double over_correction = 1;
};
inline constexpr Spring rod_spring{2 * std::numbers::pi / 4, 2};
[[nodiscard]] Spring spring_of_contacts(const Scene& scene);
/// Whether the rigid bodies' manifolds relax once they have made that many moves in a tick.
[[nodiscard]] bool manifolds_relax_after(const Scene& scene, std::uint32_t moves);

[[nodiscard]] inline std::size_t dimensions_of(const Scene& scene) {
    return is_3d(scene) ? 3 : 2;
}

[[nodiscard]] bool can_bounce(const Scene& scene);
/// Whether the kernels of contacts have to look at the things' films, for cohesion or for liquid.
[[nodiscard]] bool has_films(const Scene& scene);

/// Whether the kernels have to look at links, cords, faces or groups.
[[nodiscard]] inline bool is_linked(const Scene& scene) {
    return has_links(scene) || has_faces(scene) || scene.census().any_grouped ||
           !scene.things().cords.empty();
}

[[nodiscard]] inline const RigidSet& rigids_of(const Scene& scene) {
    return scene.assembly().rigids;
}

/// One of the first `census().placed` balls.
[[nodiscard]] inline const BallDef& placed_ball(const Scene& scene, std::int64_t id) {
    return scene.assembly().ball(scene.things(), id);
}

struct NumberedBatch {
    Batch batch;
    std::int64_t first_id = 0;
};
/// In the order of their balls' ids: the fills, the sources, and last the plain grains for pouring.
[[nodiscard]] std::vector<NumberedBatch> batches_of(const Scene& scene);

/// The plain grains that are kept for a pointer to pour, and their name in world.pour.
[[nodiscard]] Batch poured_balls(const Scene& scene);
inline constexpr std::string_view plain_grains = "grains";

/// The ids of the first of those, and of the first of Things::guests.
[[nodiscard]] std::int64_t first_poured(const Scene& scene);
[[nodiscard]] std::int64_t first_guest(const Scene& scene);
/// With some to spare, unless there has never been a guest.
[[nodiscard]] std::size_t guest_places(const Scene& scene);

/// The mass of a uniform disc or a solid sphere at the world's density.
[[nodiscard]] double mass_of(const Scene& scene, double radius);

[[nodiscard]] std::optional<Region> bounds_of(const Scene& scene);
/// The box round the balls and the colliders that the scene starts with.
[[nodiscard]] Region region_of_things(const Scene& scene);
/// The bounds, or else a box with room to spare round all that the scene starts with.
[[nodiscard]] Region region_of(const Scene& scene);

/// The mean radius. In a world with no balls, that of the ones to be poured.
[[nodiscard]] double usual_radius(const Scene& scene);
/// The greatest that gravity and the forces can give a ball which starts in that region.
[[nodiscard]] double speed_after_longest_fall(const Scene& scene, const Region& start);
/// A speed that looks fast in this scene, for colours and arrows.
[[nodiscard]] double usual_speed(const Scene& scene);
/// How many balls lie on each other when they cover the floor.
[[nodiscard]] double depth_in_balls(const Scene& scene);
/// A large force for one contact of this scene, in N, for colours and force chains.
[[nodiscard]] double usual_force(const Scene& scene);
/// The fastest that a pointer drives a ball or a collider. Faster ones would each reach too many others.
[[nodiscard]] double top_pointer_speed(const Scene& scene);

/// A setting that is past what the step can bear, and the highest value that is safe.
struct Instability {
    Key key;
    double limit;
};
[[nodiscard]] std::optional<Instability> instability_of(const Scene& scene);

/// A penalty stiffness, for each kg of a contact's lighter ball, that is well inside that limit.
[[nodiscard]] double calm_stiffness_per_kg(const Scene& scene);

/// What to tell the user of a world whose tick is too long for its grains or its liquid.
[[nodiscard]] std::optional<std::string> scale_warning(const Scene& scene);

/// Throws an InputError that names two settings which do not work together, in the scene or a variant.
void check_combinations(const Scene& scene);

}  // namespace sunaba
