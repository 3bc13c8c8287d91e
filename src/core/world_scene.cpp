#include "core/world_scene.hpp"

#include <cmath>
#include <numbers>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace sunaba {

double mass_of(const Scene& scene, double radius) {
    return scene.real("world.density") * std::numbers::pi * radius * radius *
           (is_3d(scene) ? 4 * radius / 3 : 1);
}

Region region_of(const Scene& scene) {
    const auto& bounds = std::get<Box>(scene.value("world.bounds"));
    if (bounds.low.size > 0) return {to_glm(bounds.low), to_glm(bounds.high)};

    Region region{scene.census().low, scene.census().high};
    const auto cover = [&region](glm::dvec3 centre, glm::dvec3 reach) {
        region = {glm::min(region.low, centre - reach), glm::max(region.high, centre + reach)};
    };
    for (const ColliderDef& collider : scene.things().colliders) {
        cover(collider.a, collider.shape == Shape::box ? collider.b / 2.0 : glm::dvec3(collider.radius[0]));
        if (collider.shape == Shape::capsule) cover(collider.b, glm::dvec3(collider.radius[1]));
    }
    const double diagonal = glm::distance(region.low, region.high);
    cover((region.low + region.high) / 2.0,
          (region.high - region.low) / 2.0 + (diagonal > 0 ? diagonal / 4 : 1));
    if (!is_3d(scene)) region.low.z = region.high.z = 0;
    return region;
}

Value automatic_gravity(const Scene& scene) {
    return Vector{{0, -9.81, 0}, is_3d(scene) ? 3U : 2U};
}

Value automatic_static_friction(const Scene& scene) {
    return scene.real("world.friction");
}

Value automatic_pointer_radius(const Scene& scene) {
    const Region region = region_of(scene);
    return 0.05 * glm::distance(region.low, region.high);
}

// A contact is a spring of angular frequency w, an eighth of a turn in each substep. Under the weight of
// n balls it overlaps by 2 n g / w^2. This finds the w that keeps that small at the bottom of the pile.
Value automatic_substeps(const Scene& scene) {
    const Census& census = scene.census();
    if (census.balls == 0) return std::int64_t{1};
    const double overlap_share = is_3d(scene) ? 0.02 : 0.035;
    const double across = is_3d(scene) ? 2 : 1;

    const Region region = region_of(scene);
    const glm::dvec3 columns = glm::max((region.high - region.low) / (2 * census.mean_radius), 1.0);
    const double depth = std::max(1.0, static_cast<double>(census.balls) / (columns.x * columns.z));
    // The heaviest ball rests on the grains under about a third of its width.
    const double heaviest = std::max(census.heaviest_given_mass, mass_of(scene, census.greatest_radius));
    const double bearers = std::max(1.0, std::pow(census.greatest_radius / census.mean_radius / 3, across));
    const double load =
        depth + (census.balls > 1 ? heaviest / mass_of(scene, census.mean_radius) / bearers : 0);

    const double gravity = glm::length(to_glm(std::get<Vector>(scene.value("world.gravity"))));
    const double frequency = std::sqrt(2 * load * gravity / (overlap_share * census.mean_radius));
    const double substeps = 8 * frequency / (2 * std::numbers::pi * static_cast<double>(tick_rate(scene)));
    return static_cast<std::int64_t>(std::clamp(std::round(substeps), 8.0, 64.0));
}

}  // namespace sunaba
