// What the rows of the parameter table work out from a scene: automatic values, sliders' reach, and whether
// a parameter matters.
#pragma once

#include "core/parameter.hpp"

namespace sunaba {

[[nodiscard]] Value automatic_grain_radius(const Scene& scene);
[[nodiscard]] Value automatic_background(const Scene& scene);
[[nodiscard]] Value automatic_gravity(const Scene& scene);
[[nodiscard]] Value automatic_static_friction(const Scene& scene);
[[nodiscard]] Value automatic_pointer_radius(const Scene& scene);
[[nodiscard]] Value automatic_contacts_per_ball(const Scene& scene);
[[nodiscard]] Value automatic_margin(const Scene& scene);
[[nodiscard]] Value automatic_relax(const Scene& scene);
[[nodiscard]] Value automatic_substeps(const Scene& scene);
[[nodiscard]] Value automatic_slices(const Scene& scene);
[[nodiscard]] Value automatic_passes(const Scene& scene);
[[nodiscard]] Value automatic_count(const Scene& scene);
[[nodiscard]] Value automatic_pour_radius(const Scene& scene);
[[nodiscard]] Value automatic_pour_limit(const Scene& scene);
[[nodiscard]] Value automatic_stiffness(const Scene& scene);
[[nodiscard]] Value automatic_damping(const Scene& scene);
[[nodiscard]] Value automatic_sleep_speed(const Scene& scene);

[[nodiscard]] Range fill_capacity(const Scene& scene);
[[nodiscard]] Range gravity_reach(const Scene& scene);
[[nodiscard]] Range gravitation_reach(const Scene& scene);
[[nodiscard]] Range height_reach(const Scene& scene);
[[nodiscard]] Range pointer_radius_reach(const Scene& scene);
[[nodiscard]] Range stiffness_reach(const Scene& scene);
[[nodiscard]] Range damping_reach(const Scene& scene);
[[nodiscard]] Range cohesion_reach(const Scene& scene);

[[nodiscard]] bool has_shapes(const Scene& scene);
[[nodiscard]] bool is_restored(const Scene& scene);
[[nodiscard]] bool has_words(const Scene& scene);
[[nodiscard]] bool plays_list(const Scene& scene);
[[nodiscard]] bool uses_pbd(const Scene& scene);
[[nodiscard]] bool uses_velocity(const Scene& scene);
[[nodiscard]] bool uses_constraints(const Scene& scene);
[[nodiscard]] bool may_choose_response(const Scene& scene);
[[nodiscard]] bool has_links(const Scene& scene);
[[nodiscard]] bool has_rigids(const Scene& scene);
[[nodiscard]] bool has_liquid(const Scene& scene);
[[nodiscard]] bool wets_grains(const Scene& scene);
[[nodiscard]] bool has_silhouette(const Scene& scene);
[[nodiscard]] bool has_throttle(const Scene& scene);
[[nodiscard]] bool has_flat_rigids(const Scene& scene);
[[nodiscard]] bool has_faces(const Scene& scene);
[[nodiscard]] bool has_rods(const Scene& scene);
[[nodiscard]] bool rods_take_shares(const Scene& scene);
[[nodiscard]] bool uses_penalty(const Scene& scene);
[[nodiscard]] bool uses_push_out(const Scene& scene);
[[nodiscard]] bool has_fill(const Scene& scene);
[[nodiscard]] bool has_shaped_fill(const Scene& scene);
[[nodiscard]] bool has_depth(const Scene& scene);

}  // namespace sunaba
