#include "sim/world/step_values.hpp"

#include <cmath>
#include <numbers>

#include <glm/geometric.hpp>

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "sim/world/interact/colliders.hpp"

namespace sunaba {
namespace {

/// A constraint as a damped spring: its angular frequency times the substep, in radians, and its damping
/// ratio.
struct Spring {
    double phase_step;
    double damping_ratio;
};
/// The stiffest that stay calm. A contact comes and goes, so it needs more damping.
constexpr Spring contact_spring{2 * std::numbers::pi / 8, 10};
/// Relaxing damps a pile too, so without it the spring has to. Damped so much, it can be stiffer.
constexpr Spring unrelaxed_contact_spring{1.1, 50};
constexpr Spring rod_spring{2 * std::numbers::pi / 4, 2};

/// Its three coefficients, from Erin Catto's "Soft Constraints".
layout::Softness softness(Spring spring, double substep) {
    const double lag = 2 * spring.damping_ratio + spring.phase_step;
    const double stiffness = spring.phase_step * lag;
    return {.bias_rate = static_cast<float>(spring.phase_step / lag / substep),
            .mass_scale = static_cast<float>(stiffness / (1 + stiffness)),
            .impulse_scale = static_cast<float>(1 / (1 + stiffness)),
            .unused = 0};
}

/// A faster ball shows a blow-up. Bounds can keep an unstable world's numbers finite for ever, so there
/// the limit is a few times what its start, its gravity and a pointer can explain.
double sane_speed(const Scene& scene) {
    if (!instability_of(scene)) return 1e15;
    const double fall = std::sqrt(2 * glm::length(gravity_of(scene)) * glm::length(region_of(scene).size()));
    return 3 * (scene.census().greatest_speed + fall) + top_pointer_speed(scene);
}

/// Wide enough that like balls at rest all lie in one level of the grid.
double finest_cell(const Scene& scene) {
    const double radius = usual_radius(scene);
    const double least = scene.census().balls > 0 ? scene.census().least_radius : radius;
    const double finest = std::min(std::max(scene.census().greatest_radius, radius), 1.5 * least);
    return 2 * (1.1 + scene.real("world.margin")) * finest;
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

bool relaxes_once(const Scene& scene) {
    return scene.text("world.relax") == "tick";
}

layout::Step step_values(const Scene& scene, const WorldBuffers& buffers) {
    const double substep = substep_seconds(scene);
    const Region bounds = bounds_of(scene).value_or(Region{glm::dvec3(-1e30), glm::dvec3(1e30)});
    const LinkLayout& links = buffers.links;
    return {
        .bounds_low = {bounds.low, 0},
        .bounds_high = {bounds.high, 0},
        .slabs_origin = {buffers.slab_region.low, 0},
        .slabs_per_metre = {slabs_per_metre(buffers.slab_region), 0},
        .contact_softness =
            softness(relaxes_once(scene) ? unrelaxed_contact_spring : contact_spring, substep),
        .rod_softness = softness(rod_spring, substep),

        .tick = static_cast<std::uint32_t>(*buffers.tick),
        .ball_total = buffers.ball_total,
        .collider_total = buffers.collider_total,
        .pointer_total = buffers.pointer_total,
        .sink_total = static_cast<std::uint32_t>(scene.things().sinks.size()),
        .tied_total = links.tied_total,
        .link_total = links.link_total,
        .segment_total = links.segment_total,
        .face_total = links.face_total,
        .trail_total = links.trail_total,
        .largest_group = links.largest_group,
        .capacity = buffers.capacity(),
        .ball_colours = buffers.ball_colours(),
        .colour_total = buffers.colour_total(),
        .bucket_mask = mask_of(buffers["cell_heads"]),
        .pair_mask = mask_of(buffers["pair_heads"]),
        .sleep_ticks = sleep_ticks(scene),
        .damping_is_automatic = scene.is_automatic("world.damping") ? 1U : 0U,

        .substep = static_cast<float>(substep),
        .tick_seconds = static_cast<float>(tick_seconds(scene)),
        .kept_by_drag = static_cast<float>(std::exp(-scene.real("world.air_drag") * substep)),
        .top_pointer_speed = static_cast<float>(top_pointer_speed(scene)),
        .sane_speed = static_cast<float>(sane_speed(scene)),
        // A sum's 31 bits then reach 512 radii a substep.
        .jacobi_unit = static_cast<float>(std::ldexp(usual_radius(scene) / substep, -22)),
        .finest_cell = static_cast<float>(finest_cell(scene)),
        .longest_link = static_cast<float>(scene.assembly().census.longest),
        .stiffness_per_kg =
            static_cast<float>(scene.is_automatic("world.stiffness") ? calm_stiffness_per_kg(scene) : 0),
        .unused = 0,
    };
}

}  // namespace sunaba
