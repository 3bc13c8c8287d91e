// What follows from a scene's [[liquid]] entries. Each is a Batch with a LiquidLaw, among Things::fills.
#pragma once

#include <span>

#include "core/things.hpp"

namespace sunaba {

class Scene;

/// How far sound goes in a substep, in spacings. That sets the stiffness: any more, and liquid would not
/// calm.
[[nodiscard]] double sound_stride(const Scene& scene);
/// The greatest kinematic viscosity that a substep can bear, in spacings squared per substep.
inline constexpr double most_viscosity = 0.1;

[[nodiscard]] std::span<const Batch> liquids_of(const Things& things);
/// The first of that name, or null.
[[nodiscard]] const Batch* liquid_named(const Things& things, std::string_view name);
/// The number counts from 1, and must be that of one.
[[nodiscard]] const Batch& liquid_numbered(const Things& things, std::int64_t number);
/// Of the liquid that a fill, an emitter or a store holds, from 1. It is 0 for grains.
[[nodiscard]] std::int64_t liquid_number(const Things& things, const Batch& batch);

/// The same for each ball, by its id. It is empty without liquid, and may end before the last balls.
[[nodiscard]] std::vector<std::int64_t> liquid_numbers(const Scene& scene);

/// 0xRRGGBB. One that gives none has the usual colour of the first liquid of its name.
[[nodiscard]] std::uint32_t colour_of(const Things& things, const Batch& liquid);

/// Liquids that meet must have particles of one size, so the finest spacing counts for all.
[[nodiscard]] double shared_spacing(const Things& things);
/// How many particles fit along each side of a box.
[[nodiscard]] glm::dvec3 sites_in(const Region& box, double spacing);

[[nodiscard]] LiquidCensus liquid_census(const Things& things, Stuff stuff);

/// The share by which its weight compresses the deepest liquid, with the scene's substeps.
[[nodiscard]] double compression_at_bottom(const Scene& scene);
/// About the greatest speed that its start, a fall and its surface tension give a liquid, in m/s.
[[nodiscard]] double greatest_liquid_speed(const Scene& scene);
/// What a tick needs for its liquids: enough substeps for their sound, their viscosity and their tension.
[[nodiscard]] double substeps_for_liquid(const Scene& scene);
[[nodiscard]] double slices_for_liquid(const Scene& scene);
/// What to tell the user of liquid that has too few substeps, densities that are too far apart, or
/// particles that were made for another spacing.
[[nodiscard]] std::optional<std::string> liquid_warning(const Scene& scene);

/// Throws an InputError that names what is wrong with a liquid, or with something that names one.
void check_liquids(const Scene& scene);

}  // namespace sunaba
