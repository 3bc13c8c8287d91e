// How a world divides its tick into slices and substeps, where its scene leaves that on auto.
#include <cmath>
#include <numbers>
#include <utility>

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "core/liquids.hpp"
#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"

namespace sunaba {
namespace {

/// How far a crowd's grains may go, in radii, at the greatest speed that the scene can give them.
struct Strides {
    double undivided;  ///< In a tick that needs no more slices or substeps for their sake.
    double slice;      ///< Further, and a grain reaches so many others that few of its contacts get a colour.
    double substep;    ///< Further, and they are pressed deep into each other as they land.
};
constexpr Strides dull_strides{3, 1, 0.2};
/// A bounce hands all of its speed on to a grain that did not expect it, and one pass takes it one grain on.
constexpr Strides bouncy_strides{0.4, 0.4, 0.08};

/// The stiffest that stay calm. A contact comes and goes, so it needs more damping.
constexpr Spring contact_spring{2 * std::numbers::pi / 8, 10};
/// Relaxing damps a pile too, so with less of it the spring has to. Damped so much, it can be stiffer.
constexpr Spring seldom_relaxed_spring{1.1, 50};
/// A pile rings unless it yields more to a lasting load than to a brief one. Over-correcting (successive
/// over-relaxation) stiffens it against brief ones at no cost. A lone contact is stable up to 4 / 3.
constexpr Spring never_relaxed_spring{1.2, 100, 1.25};

/// So many things are judged by how they lie, and not by each one's path.
constexpr std::int64_t least_of_a_pile = 1000;

/// Its walls are hardly loaded, so they need fewer than a pile's contacts do.
constexpr double least_substeps_of_liquid = 3;

double most_substeps() {
    return Key("world.substeps")->range.high;
}

bool has_bouncy_constraints(const Scene& scene) {
    return can_bounce(scene) && scene.text("world.response") == "constraint";
}

Strides strides_of(const Scene& scene) {
    return has_bouncy_constraints(scene) ? bouncy_strides : dull_strides;
}

/// Whether all its balls are drawn home. They then keep to a slow pace by themselves, and bear no weight. See
/// shaders/world/steer/steer.comp.
bool is_held(const Scene& scene) {
    return scene.real("world.restore_rate") >= 0.002 && scene.real("release.progress") == 0 &&
           scene.census().balls == scene.census().starting;
}

/// How many radii a grain of a crowd can go in a tick, after the longest fall that there is. A few balls
/// by themselves can be as fast as they like, and count as 0.
double radii_a_tick(const Scene& scene) {
    const Census& census = scene.census();
    if (!is_crowd(scene) || is_held(scene)) return 0;
    const double fall = speed_after_longest_fall(scene, census.region);
    return std::hypot(fall, census.greatest_speed) * tick_seconds(scene) / usual_radius(scene);
}

/// Enough to resolve the quickest spring, and to keep the most loaded rod within 1% of its length.
double substeps_for_links(const Scene& scene) {
    const LinkCensus& links = scene.assembly().census;
    const double for_springs = links.spring_frequency / 0.4;
    const double rod_frequency = std::sqrt(links.rod_load * glm::length(gravity_of(scene)) / 0.01);
    return std::ceil(std::max(for_springs, rod_frequency / rod_spring.phase_step) * tick_seconds(scene));
}

/// How many substeps a contact's spring takes for one swing. Beside links it counts as the softest.
double substeps_a_swing(const Scene& scene) {
    return 2 * std::numbers::pi / (has_links(scene) ? contact_spring : spring_of_contacts(scene)).phase_step;
}

/// A contact is a spring of angular frequency w. Under the weight of n balls it overlaps by 2 n g / w^2. This
/// finds the w that keeps that small at the bottom of the pile.
double substeps_for_load(const Scene& scene) {
    if (is_held(scene)) return 0;
    const Census& census = scene.census();
    const double radius = usual_radius(scene);
    const double overlap_share = is_3d(scene) ? 0.02 : 0.035;
    const double across = is_3d(scene) ? 2 : 1;

    // The heaviest ball rests on the grains under about a third of its width.
    const double heaviest = std::max(census.heaviest_given_mass, mass_of(scene, census.greatest_radius));
    const double bearers = std::max(1.0, std::pow(census.greatest_radius / radius / 3, across));
    // In a round vessel the bed is deepest in the middle.
    const bool is_round = std::ranges::any_of(scene.things().colliders, &ColliderDef::hollow);
    const double load = depth_in_balls(scene) * (is_round ? 1 + across / 2 : 1) +
                        (census.grains() > 1 ? heaviest / mass_of(scene, radius) / bearers : 0);

    const double frequency = std::sqrt(2 * load * (glm::length(gravity_of(scene)) + greatest_force(scene)) /
                                       (overlap_share * radius));
    return substeps_a_swing(scene) * frequency / (2 * std::numbers::pi) * tick_seconds(scene);
}

/// As for a pile: the most loaded body may sink in by 2.5% of the thinnest, and one by itself by 0.2%, so
/// that it slides over a seam. A body may also lie on grains, or bear them.
double substeps_for_rigids(const Scene& scene) {
    const RigidCensus& rigids = rigids_of(scene).census;
    if (rigids.moving == 0) return 0;
    double load_a_metre = std::max(rigids.load / 0.025, 1 / 0.002) / rigids.thinnest;
    if (is_crowd(scene)) {
        const double radius = usual_radius(scene);
        const double on_a_grain =
            rigids.pressure * std::pow(2 * radius, is_3d(scene) ? 2 : 1) / mass_of(scene, radius);
        load_a_metre = std::max(load_a_metre, on_a_grain / (0.1 * radius));
    }
    const double frequency =
        std::sqrt(2 * load_a_metre * (glm::length(gravity_of(scene)) + greatest_force(scene)));
    return frequency / spring_of_contacts(scene).phase_step * tick_seconds(scene);
}

bool is_heap_of_bodies(const Scene& scene) {
    return std::cmp_greater_equal(rigids_of(scene).census.moving, least_of_a_pile) && !can_bounce(scene) &&
           scene.things().joints.empty();
}

double substeps_for_solids(const Scene& scene) {
    const Census& census = scene.census();
    if (has_liquid(scene) && census.grains() == 0 && !has_rigids(scene)) return least_substeps_of_liquid;
    // A hit ball should get no further than half its radius before its own next hit is looked at.
    const double for_speed =
        census.grains() > 1 ? 2 * census.greatest_speed * tick_seconds(scene) / usual_radius(scene) : 0;
    const double wanted = std::round(std::max(
        {substeps_for_load(scene), for_speed, substeps_for_links(scene), substeps_for_rigids(scene)}));
    const bool is_heap = scene.text("world.relax") == "never" || is_heap_of_bodies(scene);
    const double least = is_heap && !has_links(scene) ? 4 : std::round(substeps_a_swing(scene));
    const double radii = radii_a_tick(scene);
    if (radii <= strides_of(scene).undivided) return std::clamp(wanted, least, 64.0);
    return std::max({wanted, least, std::ceil(radii / strides_of(scene).substep)});
}

}  // namespace

bool manifolds_relax_after(const Scene& scene, std::uint32_t moves) {
    // Any more seldom, and a tall stack rings.
    constexpr std::int64_t substeps_apart = 3;
    const bool is_spared = is_heap_of_bodies(scene) &&
                           (scene.is_automatic("world.relax") || scene.text("world.relax") != "substep");
    return !is_spared || (scene.integer("world.substeps") - moves) % substeps_apart == 0;
}

Spring spring_of_contacts(const Scene& scene) {
    const std::string& relax = scene.text("world.relax");
    return relax == "substep" ? contact_spring
           : relax == "tick"  ? seldom_relaxed_spring
                              : never_relaxed_spring;
}

std::uint32_t slice_count(const Scene& scene) {
    return static_cast<std::uint32_t>(
        std::min(scene.integer("world.slices"), scene.integer("world.substeps")));
}

Value automatic_contacts_per_ball(const Scene& scene) {
    return std::int64_t{is_3d(scene) ? 5 : 4};
}

Value automatic_margin(const Scene& scene) {
    return has_bouncy_constraints(scene) && radii_a_tick(scene) > bouncy_strides.undivided ? 0.2 : 0.05;
}

Value automatic_relax(const Scene& scene) {
    return std::string(scene.census().balls >= least_of_a_pile && !can_bounce(scene) && !has_links(scene)
                           ? "never"
                           : "substep");
}

Value automatic_substeps(const Scene& scene) {
    if (uses_pbd(scene)) return std::int64_t{1};
    return static_cast<std::int64_t>(
        std::min(std::max(substeps_for_solids(scene), substeps_for_liquid(scene)), most_substeps()));
}

Value automatic_slices(const Scene& scene) {
    const double radii = radii_a_tick(scene);
    const double wanted =
        std::max(radii > strides_of(scene).undivided ? std::ceil(radii / strides_of(scene).slice) : 1,
                 slices_for_liquid(scene));
    // A scene that names few substeps wants to be quick, and a search costs about as much as three.
    return static_cast<std::int64_t>(
        std::min(wanted, std::ceil(static_cast<double>(scene.integer("world.substeps")) / 4)));
}

std::optional<std::string> scale_warning(const Scene& scene) {
    const double radii = radii_a_tick(scene) / slice_count(scene);
    if (radii <= 2 * dull_strides.undivided) return liquid_warning(scene);
    const bool is_automatic = scene.is_automatic("world.slices") && scene.is_automatic("world.substeps");
    return fmt::format(
        "balls this small go up to {:.0f} radii between two searches for pairs, and may be crushed into each "
        "other; {}",
        radii,
        is_automatic
            ? fmt::format("raise world.tick_rate to about {:.0f}",
                          std::ceil(radii_a_tick(scene) / strides_of(scene).substep / most_substeps()) *
                              static_cast<double>(tick_rate(scene)))
            : "leave world.substeps and world.slices on auto");
}

}  // namespace sunaba
