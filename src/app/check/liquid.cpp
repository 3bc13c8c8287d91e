// Liquid and cohesion, against hydrostatics.
#include <fmt/format.h>

#include "app/check/trial.hpp"

namespace sunaba {
namespace {

using namespace trial;

Measurements pool(Workshop& workshop, int dimensions) {
    // A grain that is half as dense as the liquid, a ball that sticks to the ceiling, and one that is too
    // heavy for that.
    Session& session =
        workshop.open(world_of(dimensions, fmt::format(R"(bounds = [[0, 0<, 0>], [1, 2<, 0.4>]]
        [[ball]]
        position = [0.5, 0.3<, 0.2>]
        radius = 0.05
        mass = {}
        [[ball]]
        position = [0.2, 1.9<, 0.2>]
        radius = 0.1
        mass = 0.0001
        cohesion = 0.0011
        [[ball]]
        position = [0.8, 1.9<, 0.2>]
        radius = 0.1
        mass = 0.0001
        cohesion = 0.0009
        [[liquid]]
        box = [[0, 0<, 0>], [1, 0.6<, 0.4>]]
        spacing = 0.1)",
                                                       Stuff{0.5, dimensions == 3}.mass_of(0.05))));
    const std::size_t drops = session.read_state().front().size() - 3;
    run(session, 180);
    const std::vector<glm::dvec3> places = vectors_of(session.read_state());
    double height = 0;
    for (const glm::dvec3 place : std::span(places).last(drops))
        height += place.y / static_cast<double>(drops);
    // The particles' volume over the floor's area.
    const double level = static_cast<double>(drops) * (dimensions == 3 ? 0.001 / 0.4 : 0.01);
    return {{"level, m", 2 * height, Band::within(level, 0.06)},
            {"height of a light grain, m", places[0].y, Band::around(0.6, 0.12)},
            {"height of a ball that sticks, m", places[1].y, Band::around(1.9, 0.002)},
            {"height of one that falls and floats, m", places[2].y, Band::around(0.7, 0.15)}};
}

}  // namespace

DeviceChecks liquid_checks(int dimensions) {
    return {in_world(dimensions, "liquid and cohesion", pool), liquid_repeat_check(dimensions),
            liquid_picture_check(dimensions)};
}

}  // namespace sunaba
