#include "sim/world/step_values.hpp"

#include <bit>
#include <cmath>

#include <glm/geometric.hpp>

#include "core/liquids.hpp"
#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "sim/world/interact/colliders.hpp"

namespace sunaba {
namespace {

/// Its three coefficients, from Erin Catto's "Soft Constraints".
layout::Softness softness(Spring spring, double substep) {
    const double lag = 2 * spring.damping_ratio + spring.phase_step;
    const double stiffness = spring.phase_step * lag;
    return {.bias_rate = static_cast<float>(spring.phase_step / lag / substep),
            .mass_scale = static_cast<float>(stiffness / (1 + stiffness)),
            .impulse_scale = static_cast<float>(1 / (1 + stiffness)),
            .over_correction = static_cast<float>(spring.over_correction)};
}

/// The greatest that its start and its gravity can give a ball.
double explained_speed(const Scene& scene) {
    return std::max(scene.census().greatest_speed, rigids_of(scene).census.greatest_speed) +
           std::sqrt(2 * (glm::length(gravity_of(scene)) + greatest_force(scene)) *
                     glm::length(region_of(scene).size()));
}

/// A faster ball shows a blow-up. Bounds can keep an unstable world's numbers finite for ever, so there
/// the limit is a few times what its start, its gravity and a pointer can explain.
double sane_speed(const Scene& scene) {
    if (!instability_of(scene)) return 1e15;
    return 3 * explained_speed(scene) + top_pointer_speed(scene);
}

/// In m/s. A sum has 31 bits for this, so a greater one would round each contact's share more coarsely.
double greatest_jacobi_sum(const Scene& scene) {
    return std::max(64 * usual_radius(scene) / substep_seconds(scene), 8 * explained_speed(scene));
}

/// Wide enough that like balls all lie in one level of the grid, with their skins.
double finest_cell(const Scene& scene) {
    const double radius = usual_radius(scene);
    double least = scene.census().balls > 0 ? scene.census().least_radius : radius;
    if (has_liquid(scene)) least = std::min(least, scene.census().liquid.spacing);
    const double finest = std::min(std::max(scene.census().greatest_radius, radius), 1.5 * least);
    return 2 * (1.4 + scene.real("world.margin")) * finest;
}

double least_radius_of_all(const Scene& scene) {
    const double poured = 0.9 * scene.real("world.pour_radius");
    const double grain = scene.census().balls > 0 ? std::min(scene.census().least_radius, poured) : poured;
    return has_liquid(scene) ? std::min(grain, scene.census().liquid.spacing / 2) : grain;
}

/// For a table whose length is a power of two.
std::uint32_t mask_of(const Buffer& heads) {
    return static_cast<std::uint32_t>(heads.size() / sizeof(std::uint32_t) - 1);
}

}  // namespace

std::uint32_t sleep_ticks(const Scene& scene) {
    const double ticks = scene.real("world.sleep_time") * static_cast<double>(tick_rate(scene));
    return static_cast<std::uint32_t>(std::clamp(ticks, 1.0, double{layout::status_most_ticks}));
}

Slice slice_of(const Scene& scene, std::uint32_t index) {
    const auto substeps = static_cast<std::uint32_t>(scene.integer("world.substeps"));
    const std::uint32_t slices = slice_count(scene);
    const auto start_of = [&](std::uint32_t slice) { return (slice * substeps + slices - 1) / slices; };
    return {index, start_of(index), start_of(index + 1),
            static_cast<float>(start_of(index) * substep_seconds(scene))};
}

layout::Step step_values(const Scene& scene, const WorldBuffers& buffers) {
    const double substep = substep_seconds(scene);
    const Region bounds = bounds_of(scene).value_or(Region{glm::dvec3(-1e30), glm::dvec3(1e30)});
    const LinkLayout& links = buffers.links;
    const RigidLayout& rigids = buffers.rigids;
    const LiquidCensus& liquid = scene.census().liquid;
    const bool has_bodies = buffers.with_rigids;
    return {
        .bounds_low = {bounds.low, 0},
        .bounds_high = {bounds.high, 0},
        .slabs_origin = {buffers.slab_region.low, 0},
        .slabs_per_metre = {slabs_per_metre(buffers.slab_region), 0},
        .contact_softness = softness(spring_of_contacts(scene), substep),
        .rod_softness = softness(rod_spring, substep),

        .tick = static_cast<std::uint32_t>(*buffers.tick),
        .ball_total = buffers.ball_total,
        .collider_total = buffers.collider_total,
        .pointer_total = buffers.pointer_total,
        .sink_total = static_cast<std::uint32_t>(scene.things().sinks.size()),
        .tied_total = links.tied_total,
        .link_total = links.link_total,
        .solid_total = buffers.solids_in_use(),
        .face_total = links.face_total,
        .trail_total = links.trail_total,
        .largest_group = links.largest_group,
        .capacity = buffers.capacity(),
        .ball_colours = buffers.ball_colours(),
        .first_material = buffers.has_ball_materials ? 0 : buffers.ball_total,
        .jacobi_words = buffers.jacobi_words(),
        .keeps_rollings = buffers.keeps_rollings() ? 1U : 0U,
        .keeps_records = buffers.keeps_records() ? 1U : 0U,
        .bucket_mask = mask_of(buffers["cell_heads"]),
        .pair_mask = mask_of(buffers["pair_heads"]),
        .zone_shift = static_cast<std::uint32_t>(
            std::bit_width((buffers.ball_total - 1) / std::uint32_t{layout::zone_total}) % 32),
        .sleep_ticks = sleep_ticks(scene),
        .damping_is_automatic = scene.is_automatic("world.damping") ? 1U : 0U,

        .substep = static_cast<float>(substep),
        .slice_seconds = static_cast<float>(substep * slice_of(scene, 0).substeps()),
        .tick_seconds = static_cast<float>(tick_seconds(scene)),
        .kept_by_drag = static_cast<float>(std::exp(-scene.real("world.air_drag") * substep)),
        .top_pointer_speed = static_cast<float>(top_pointer_speed(scene)),
        .sane_speed = static_cast<float>(sane_speed(scene)),
        .jacobi_unit = static_cast<float>(std::ldexp(greatest_jacobi_sum(scene), -31)),
        .finest_cell = static_cast<float>(finest_cell(scene)),
        .least_radius_of_all = static_cast<float>(least_radius_of_all(scene)),
        .longest_link = static_cast<float>(scene.assembly().census.longest),
        .stiffness_per_kg =
            static_cast<float>(scene.is_automatic("world.stiffness") ? calm_stiffness_per_kg(scene) : 0),
        .greatest_force = static_cast<float>(greatest_force(scene)),

        .rigid_total = rigids.total,
        .rigid_body_total = buffers.body_total(),
        .rigid_leaf_total = rigids.leaf_total,
        .rigid_solid_total = has_bodies ? links.solid_total : 0,
        .rigid_joint_total = rigids.joint_total,
        .rigid_carrier_total = rigids.carrier_total,
        .rigid_colour_total = has_bodies ? buffers.rigid_colours() : 0,
        .rigid_capacity = buffers.manifold_capacity(),
        .rigid_bucket_mask = has_bodies ? mask_of(buffers["rigid_grid"]) / 2 : 0,
        .rigid_pair_mask = has_bodies ? mask_of(buffers["manifold_heads"]) : 0,
        .rigid_silhouette = has_bodies ? rigids.silhouette : 0,
        .rigid_finest_cell = rigids.finest_cell,
        .rigid_thinnest = rigids.leaf_total > 0 ? static_cast<float>(rigids_of(scene).census.thinnest) : 0,
        .records_bodies = buffers.records_bodies() ? 1U : 0U,

        .liquid_spacing = static_cast<float>(liquid.spacing),
        .liquid_mass =
            static_cast<float>(liquid.least_density * std::pow(liquid.spacing, dimensions_of(scene))),
        .liquid_stiffness = liquid.any() ? static_cast<float>(std::pow(sound_stride(scene), 2)) : 0,
        .liquid_speed = liquid.any() ? static_cast<float>(greatest_liquid_speed(scene)) : 0,
    };
}

}  // namespace sunaba
