#include "sim/world/setup/liquid_fill.hpp"

#include <glm/common.hpp>

#include "core/liquids.hpp"
#include "core/world_scene.hpp"
#include "sim/world/setup/texels.hpp"

namespace sunaba {
namespace {

/// Liquid could not get between grains that took up all of their room, and would clamp them together from
/// outside. So a grain that sinks anyway displaces only half of its volume. A very light one displaces less
/// too, or the pressure would throw it about.
double displaced_share(double density, const LiquidCensus& liquids) {
    return std::min(std::lerp(1.0, 0.5, glm::smoothstep(1.2, 2.0, density / liquids.greatest_density)),
                    std::sqrt(2 * density / liquids.least_density));
}

}  // namespace

void add_liquid(const Scene& scene, const Batch& liquid, const Walls& walls, const BallTree& earlier,
                Random& random, std::vector<BallDef>& balls) {
    const double radius = liquid.radius.high;
    const glm::ivec3 sites = sites_in(liquid.box, 2 * radius);
    const glm::dvec3 corner = liquid.box.low + glm::dvec3(radius, radius, is_3d(scene) ? radius : 0);
    const std::size_t first = balls.size();
    const auto visit = [&](glm::ivec3 low, glm::ivec3 high, const auto& function) {
        for (int y = low.y; y <= high.y; ++y) {
            for (int z = low.z; z <= high.z; ++z) {
                for (int x = low.x; x <= high.x; ++x)
                    function(first + static_cast<std::size_t>((y * sites.z + z) * sites.x + x),
                             corner + glm::dvec3(x, y, z) * (2 * radius));
            }
        }
    };
    const std::int64_t number = liquid_number(scene.things(), liquid);
    visit(glm::ivec3(0), sites - 1, [&](std::size_t /*id*/, glm::dvec3 place) {
        // Out of line a very little, or a heavy liquid would lie on a light one for ever.
        balls.push_back({.position = place + 0.002 * radius * random.in_cube(),
                         .velocity = liquid.velocity,
                         .radius = radius,
                         .is_present = walls.leave_room(place, 0.98 * radius),
                         .liquid = number});
    });
    earlier.visit(liquid.box, [&](const BallTree::Ball& ball) {
        const auto site_near = [&](double side) {
            const glm::dvec3 site = (ball.centre + side * (ball.radius + radius) - corner) / (2 * radius);
            return glm::ivec3(glm::clamp(glm::round(site), glm::dvec3(0), glm::dvec3(sites - 1)));
        };
        visit(site_near(-1), site_near(1), [&](std::size_t id, glm::dvec3 place) {
            if (glm::distance(place, ball.centre) < ball.radius + 0.98 * radius) balls[id].is_present = false;
        });
    });
}

void make_drop(const Scene& scene, BallDef& ball) {
    const Batch& liquid = liquid_numbered(scene.things(), ball.liquid);
    const double spacing = scene.census().liquid.spacing;
    ball.radius = spacing / 2;
    ball.mass = stuff_of(scene).density_of(liquid) * std::pow(spacing, dimensions_of(scene));
    ball.spin = glm::dvec3(0);
    ball.may_sleep = false;
    ball.material = {};
    ball.look = {ball.look.colour.value_or(colour_of(scene.things(), liquid)),
                 ball.look.visible && liquid.look.visible};
}

glm::vec4 film_of(const Scene& scene, const BallDef& ball) {
    const LiquidCensus& census = scene.census().liquid;
    if (ball.liquid > 0) {
        const Batch& liquid = liquid_numbered(scene.things(), ball.liquid);
        const LiquidLaw& law = liquid.law.value();
        return {law.surface_tension / census.least_density, 0, 0,
                law.viscosity * stuff_of(scene).density_of(liquid) / census.least_density};
    }
    glm::vec4 film = watertight_film(ball.material);
    if (ball.pinned || ball.on) return film;
    // The kernels of liquid give it the cohesion of that.
    if (census.any()) film.y = static_cast<float>(ball.wetness);
    if (ball.radius <= layout::largest_porous * census.spacing) {
        const double density = ball.mass / Stuff{1, is_3d(scene)}.mass_of(ball.radius);
        film.w = static_cast<float>(-displaced_share(density, census));
    }
    return film;
}

}  // namespace sunaba
