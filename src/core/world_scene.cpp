#include "core/world_scene.hpp"

#include <bit>
#include <cmath>
#include <numbers>
#include <utility>

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "core/liquids.hpp"
#include "core/parameter_table.hpp"
#include "core/sources.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

double diagonal_of(const Scene& scene) {
    return glm::length(region_of(scene).size());
}

double lightest_starting_mass(const Scene& scene) {
    const Census& census = scene.census();
    if (census.lightest_given_mass && !census.least_radius_without_mass) return *census.lightest_given_mass;
    const double by_size = mass_of(scene, census.least_radius_without_mass.value_or(usual_radius(scene)));
    return std::min(by_size, census.lightest_given_mass.value_or(by_size));
}

double lightest_mass(const Scene& scene) {
    const double starting = lightest_starting_mass(scene);
    if (scene.is_automatic("world.pour_radius")) return starting;
    return std::min(starting, mass_of(scene, 0.9 * scene.real("world.pour_radius")));
}

/// For a G of 1, about the most that a thing can be pulled: on the surface of one other, and of all in a
/// lump.
double greatest_attraction(const Scene& scene) {
    const Census& census = scene.census();
    const RigidCensus& rigids = rigids_of(scene).census;
    const auto unweighed = static_cast<double>(census.balls - census.weighed);
    const double radius = usual_radius(scene);
    const double largest = std::max(census.greatest_radius, radius);
    const double of_one = std::max({census.steepest_given, rigids.steepest,
                                    unweighed > 0 ? mass_of(scene, largest) / (largest * largest) : 0});
    const double size = rigids.moving > 0 ? std::max(radius, rigids.thinnest / 2) : radius;
    const auto count = static_cast<double>(census.balls) + static_cast<double>(rigids.moving);
    const double lump =
        std::max(largest, size * std::pow(count, 1 / static_cast<double>(dimensions_of(scene))));
    return std::max(of_one,
                    (census.given_mass + unweighed * mass_of(scene, radius) + rigids.mass) / (lump * lump));
}

void check_gravitation(const Scene& scene) {
    if (scene.real("world.gravitation") == 0 && !scene.score().drives("world.gravitation")) return;
    const std::int64_t count =
        scene.census().balls + scene.integer("world.pour_limit") + std::ssize(rigids_of(scene).bodies);
    if (count > max_attracting)
        throw InputError(
            fmt::format("world.gravitation takes up to {} balls and bodies, and this scene has {}, "
                        "with those that world.pour_limit and any other pour_limit allow",
                        max_attracting, count));
}

void check_sum_of_variants(const std::vector<Scene>& runs) {
    if (runs.size() == 1) return;
    std::int64_t balls = 0;
    std::int64_t links = 0;
    for (const Scene& run : runs) {
        balls += run.census().balls;
        links += std::ssize(run.assembly().links);
    }
    if (std::max(balls, links) > max_in_all_variants) {
        throw InputError(fmt::format("the {} variants have {} {} in all, and the limit is {}", runs.size(),
                                     std::max(balls, links), balls > links ? "balls" : "links",
                                     max_in_all_variants));
    }
}

}  // namespace

bool is_3d(const Scene& scene) {
    return scene.integer("world.dimensions") == 3;
}

glm::dvec3 gravity_of(const Scene& scene) {
    return to_glm(std::get<Vector>(scene.value("world.gravity")));
}

double greatest_force(const Scene& scene) {
    const double gravitation = scene.real("world.gravitation");
    double sum =
        scene.assembly().greatest_thrust + (gravitation > 0 ? gravitation * greatest_attraction(scene) : 0);
    for (const Force& force : scene.score().forces)
        sum += std::abs(force.real("strength")) * (1 + force.real("variety"));
    return sum;
}

bool is_tugged(const Scene& scene) {
    return scene.real("world.gravitation") > 0 || scene.assembly().greatest_thrust > 0;
}

bool is_steered(const Scene& scene) {
    return scene.real("world.restore_rate") > 0 || is_tugged(scene) || greatest_force(scene) > 0;
}

bool is_crowd(const Scene& scene) {
    return !uses_pbd(scene) &&
           scene.census().grains() - std::ssize(scene.assembly().points) >= least_of_a_crowd;
}

double substep_seconds(const Scene& scene) {
    return tick_seconds(scene) / static_cast<double>(scene.integer("world.substeps"));
}

bool can_bounce(const Scene& scene) {
    return scene.real("world.restitution") > 0 || scene.census().any_bouncy ||
           rigids_of(scene).census.any_bouncy;
}

bool has_films(const Scene& scene) {
    return has_liquid(scene) || scene.census().any_cohesive || scene.real("world.cohesion") > 0;
}

Batch poured_balls(const Scene& scene) {
    const double radius = scene.real("world.pour_radius");
    return {.count = scene.integer("world.pour_limit"), .radius = {0.9 * radius, 1.1 * radius}};
}

std::vector<NumberedBatch> batches_of(const Scene& scene) {
    std::vector<NumberedBatch> batches;
    std::int64_t id = scene.census().placed;
    const auto add = [&](const Batch& batch) {
        batches.push_back({batch, std::exchange(id, id + batch.count)});
    };
    std::ranges::for_each(scene.things().fills_ending_with(given_count(scene)), add);
    std::ranges::for_each(sources_of(scene.things()), add);
    add({.count = scene.integer("world.pour_limit")});
    return batches;
}

std::int64_t first_poured(const Scene& scene) {
    return scene.census().balls - scene.census().guests;
}

std::int64_t first_guest(const Scene& scene) {
    return first_poured(scene) + scene.integer("world.pour_limit");
}

std::size_t guest_places(const Scene& scene) {
    const std::size_t guests = scene.things().guests.size();
    return guests == 0 ? 0 : std::bit_ceil(std::max<std::size_t>(guests, 256));
}

double mass_of(const Scene& scene, double radius) {
    return stuff_of(scene).mass_of(radius);
}

std::optional<Region> bounds_of(const Scene& scene) {
    const auto& bounds = std::get<Box>(scene.value("world.bounds"));
    if (bounds.low.size == 0) return std::nullopt;
    return Region{to_glm(bounds.low), to_glm(bounds.high)};
}

Region region_of_things(const Scene& scene) {
    Region region = scene.census().region;
    const auto cover = [&region](glm::dvec3 centre, glm::dvec3 reach) {
        region = region.joined({centre - reach, centre + reach});
    };
    for (const ColliderDef& collider : scene.things().colliders) {
        cover(collider.a, collider.shape == Shape::box ? collider.b / 2.0 : glm::dvec3(collider.radius[0]));
        if (collider.shape == Shape::capsule) cover(collider.b, glm::dvec3(collider.radius[1]));
    }
    return region.joined(rigids_of(scene).census.region.value_or(region));
}

Region region_of(const Scene& scene) {
    if (const std::optional<Region> bounds = bounds_of(scene)) return *bounds;
    const Region things = region_of_things(scene);
    const double diagonal = glm::length(things.size());
    const glm::dvec3 reach = things.size() / 2.0 + (diagonal > 0 ? diagonal / 4 : 1);
    Region region{things.middle() - reach, things.middle() + reach};
    if (!is_3d(scene)) region.low.z = region.high.z = 0;
    return region;
}

double usual_radius(const Scene& scene) {
    if (scene.census().balls > 0) return scene.census().mean_radius;
    return scene.is_automatic("world.pour_radius") ? diagonal_of(scene) / 100
                                                   : scene.real("world.pour_radius");
}

double speed_after_longest_fall(const Scene& scene, const Region& start) {
    const glm::dvec3 gravity = gravity_of(scene);
    const Region world = region_of(scene);
    const glm::dvec3 work = glm::max(gravity * (world.low - start.high), gravity * (world.high - start.low));
    const double forces = greatest_force(scene);
    const double fall =
        std::sqrt(2 * (std::max(work.x + work.y + work.z, 0.0) + forces * glm::length(world.size()) / 2));
    const double drag = scene.real("world.air_drag");
    return drag > 0 ? std::min(fall, std::hypot(glm::length(gravity), forces) / drag) : fall;
}

double usual_speed(const Scene& scene) {
    const double height = region_of(scene).size().y;
    const double fall = std::sqrt(glm::length(gravity_of(scene)) * height / 2);
    const double speed = std::max(fall, 1.5 * scene.census().greatest_speed);
    return speed > 0 ? speed : height / 4;
}

double depth_in_balls(const Scene& scene) {
    const glm::dvec3 columns = glm::max(region_of(scene).size() / (2 * usual_radius(scene)), 1.0);
    return std::max(1.0, static_cast<double>(scene.census().grains()) / (columns.x * columns.z));
}

double usual_force(const Scene& scene) {
    const double mass = std::max(mass_of(scene, usual_radius(scene)), lightest_mass(scene));
    const double weight = mass * glm::length(gravity_of(scene)) * (depth_in_balls(scene) + 2);
    return weight > 0 ? weight : mass * usual_speed(scene) / tick_seconds(scene);
}

double top_pointer_speed(const Scene& scene) {
    return std::max(6 * usual_radius(scene), scene.real("world.pointer_radius") / 4) / tick_seconds(scene);
}

// A step of h bears a spring while w h < 2. A ball that rattles among packed neighbours feels a
// stiffness of up to 6 springs in 2D and 8 in 3D. A damper overshoots once c h is past the ball's mass.
std::optional<Instability> instability_of(const Scene& scene) {
    if (!uses_penalty(scene)) return std::nullopt;
    const double springs =
        std::clamp(static_cast<double>(scene.census().balls), 1.0, is_3d(scene) ? 8.0 : 6.0);
    const double step = substep_seconds(scene);
    for (const Instability limit :
         {Instability{"world.stiffness", 4 * lightest_mass(scene) / (springs * step * step)},
          Instability{"world.damping", lightest_mass(scene) / step}}) {
        if (scene.real(limit.key) > limit.limit) return limit;
    }
    return std::nullopt;
}

double calm_stiffness_per_kg(const Scene& scene) {
    return 0.2 / std::pow(substep_seconds(scene), 2);
}

void check_combinations(const Scene& scene) {
    const std::vector<Scene> runs = scene.runs();
    check_sum_of_variants(runs);
    for (const Scene& run : runs) {
        if (!run.assembly().links.empty() && !uses_pbd(run) && run.text("world.response") != "constraint") {
            throw InputError(fmt::format(R"(links work only with world.response = "constraint", not "{}")",
                                         run.text("world.response")));
        }
        if (has_rigids(run) && !uses_constraints(run)) {
            run.things().rigids.front().origin.fail(
                R"(rigid bodies work only with world.solver = "velocity" and world.response = "constraint")");
        }
        if (!run.things().cords.empty() && !uses_constraints(run)) {
            run.things().cords.front().origin.fail(
                R"(cords work only with world.solver = "velocity" and world.response = "constraint")");
        }
        check_liquids(run);
        check_sources(run);
        if ((has_films(run) || run.score().drives("world.cohesion")) && !uses_constraints(run))
            throw InputError(
                R"(cohesion works only with world.solver = "velocity" and world.response = "constraint")");
        check_gravitation(run);
        if (run.text("world.ccd") == "sweep" && run.text("world.response") != "impulse") {
            throw InputError(
                fmt::format(R"(world.ccd = "sweep" works only with world.response = "impulse", not "{}")",
                            run.text("world.response")));
        }
    }
    if (!scene.is_automatic("world.count") && !has_fill(scene))
        throw InputError("world.count is the count of the last [[fill]], and this scene has none");
}

bool uses_pbd(const Scene& scene) {
    return scene.text("world.solver") == "pbd";
}

bool uses_velocity(const Scene& scene) {
    return !uses_pbd(scene);
}

bool uses_constraints(const Scene& scene) {
    return uses_velocity(scene) && scene.text("world.response") == "constraint";
}

bool may_choose_response(const Scene& scene) {
    return uses_velocity(scene) && !has_links(scene) && !has_rigids(scene) && scene.things().cords.empty() &&
           !has_films(scene);
}

bool uses_penalty(const Scene& scene) {
    return uses_velocity(scene) && scene.text("world.response") == "penalty";
}

bool uses_push_out(const Scene& scene) {
    return uses_velocity(scene) && scene.text("world.response") == "push_out";
}

bool has_links(const Scene& scene) {
    return !scene.assembly().links.empty();
}

bool has_rigids(const Scene& scene) {
    return !scene.things().rigids.empty();
}

bool has_liquid(const Scene& scene) {
    return scene.census().liquid.any();
}

bool wets_grains(const Scene& scene) {
    return has_liquid(scene) && scene.flag("world.wetting");
}

bool has_flat_rigids(const Scene& scene) {
    return has_rigids(scene) && !is_3d(scene);
}

bool has_silhouette(const Scene& scene) {
    return scene.kind() == Kind::sand || rigids_of(scene).census.has_silhouette;
}

bool has_throttle(const Scene& scene) {
    return std::ranges::any_of(scene.things().joints,
                               [](const JointDef& joint) { return joint.arrows != "none"; });
}

bool has_faces(const Scene& scene) {
    return !scene.assembly().faces.empty();
}

bool has_rods(const Scene& scene) {
    return uses_velocity(scene) && has_links(scene);
}

bool rods_take_shares(const Scene& scene) {
    return has_rods(scene) && scene.text("world.rods") == "share";
}

bool has_fill(const Scene& scene) {
    return scene.things().counted_fill().has_value();
}

bool has_shaped_fill(const Scene& scene) {
    return std::ranges::any_of(scene.things().fills, &FillShape::is_given, &Batch::shape);
}

bool has_depth(const Scene& scene) {
    return scene.kind() != Kind::world || is_3d(scene);
}

Range fill_capacity(const Scene& scene) {
    if (!has_fill(scene)) return {0, 1};
    const Batch& fill = scene.things().fills[scene.things().counted_fill().value()];
    if (fill.radius.high == 0) return {0, std::min(8 * static_cast<double>(fill.count), double{max_balls})};
    const glm::dvec3 sites = glm::max(glm::floor(fill.box.size() / (2 * fill.radius.high)), 1.0);
    const double room = std::max(sites.x * sites.y * sites.z, static_cast<double>(fill.count));
    return {0, std::min(room, double{max_balls})};
}

Range gravity_reach(const Scene& scene) {
    const double gravity = glm::length(gravity_of(scene));
    return gravity > 0 ? Range{-2 * gravity, 2 * gravity} : Range{-20, 20};
}

// Up to where a thing would fall across the world in a fraction of a second.
Range gravitation_reach(const Scene& scene) {
    const double most = 100 * diagonal_of(scene) / std::max(greatest_attraction(scene), 1e-9);
    return {0, std::pow(10, std::ceil(std::log10(most)))};
}

Range height_reach(const Scene& scene) {
    return {region_of(scene).low.y, region_of(scene).high.y};
}

Range pointer_radius_reach(const Scene& scene) {
    return {diagonal_of(scene) / 200, diagonal_of(scene) / 4};
}

Range stiffness_reach(const Scene& scene) {
    const double usual = std::get<double>(automatic_stiffness(scene));
    return {usual / 1000, usual * 100};
}

Range damping_reach(const Scene& scene) {
    return {0, lightest_mass(scene) / substep_seconds(scene)};
}

// Up to where a grain holds a few hundred others.
Range cohesion_reach(const Scene& scene) {
    return {0, std::pow(10, std::ceil(std::log10(1000 * mass_of(scene, usual_radius(scene)))))};
}

Value automatic_gravity(const Scene& scene) {
    return Vector{{0, -9.81, 0}, is_3d(scene) ? 3U : 2U};
}

Value automatic_static_friction(const Scene& scene) {
    return scene.real("world.friction");
}

Value automatic_pointer_radius(const Scene& scene) {
    return 0.05 * diagonal_of(scene);
}

Value automatic_count(const Scene& scene) {
    return has_fill(scene) ? scene.things().fills_ending_with({})[scene.things().counted_fill().value()].count
                           : 0;
}

Value automatic_pour_radius(const Scene& scene) {
    return usual_radius(scene);
}

Value automatic_pour_limit(const Scene& scene) {
    return std::clamp<std::int64_t>(scene.census().balls / 8, 1000, 100'000);
}

Value automatic_passes(const Scene& scene) {
    return std::int64_t{rods_take_shares(scene) ? 8 : 1};
}

Value automatic_stiffness(const Scene& scene) {
    return calm_stiffness_per_kg(scene) * lightest_mass(scene);
}

// The damper with which two of the lightest balls part at the world's restitution.
Value automatic_damping(const Scene& scene) {
    const double decay = -std::log(std::max(scene.real("world.restitution"), 0.1));
    const double ratio = decay / std::hypot(std::numbers::pi, decay);
    const double mass = lightest_mass(scene);
    return std::min(ratio * std::sqrt(2 * scene.real("world.stiffness") * mass),
                    mass / substep_seconds(scene) / 2);
}

// Far below the speed of a fall through one radius, and of a fall for one second. Without gravity nothing
// settles, so only what stands still may sleep.
Value automatic_sleep_speed(const Scene& scene) {
    const double gravity = glm::length(gravity_of(scene));
    const double radius = std::min(usual_radius(scene), rigids_of(scene).census.thinnest / 2);
    if (gravity == 0) return 1e-4 * radius;
    const double falling = gravity / std::max(1.0, scene.real("world.air_drag"));
    return std::min(0.05 * std::sqrt(gravity * radius), 0.02 * falling);
}

}  // namespace sunaba
