// Balls that collide, against mechanics. The scenes are alike on purpose: each new feature is more kernels to
// compile, and that is most of a software driver's time.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "app/check/trial.hpp"
#include "core/parameter_table.hpp"

namespace sunaba {
namespace {

using namespace trial;

Measurements free_fall(Workshop& workshop, int dimensions) {
    Session& session = workshop.open(world_of(dimensions, R"(substeps = 8
        [[ball]]
        position = [0, 0<, 0>]
        velocity = [2, 0<, 0>]
        radius = 0.1)"));
    run(session, 60);
    const Table state = session.read_state();
    return {{"drop in 1 s, m", -values_of(state, "y")[0], Band::within(gravity / 2, 0.01)},
            {"speed downwards, m/s", -values_of(state, "vy")[0], Band::within(gravity, 0.001)},
            {"way sideways, m", values_of(state, "x")[0], Band::within(2, 0.001)}};
}

Measurements bounce(Workshop& workshop, int dimensions) {
    Session& session = workshop.open(world_of(dimensions, R"(restitution = 0.8
        [[plane]]
        point = [0, -0.1<, 0>]
        normal = [0, 1<, 0>]
        [[ball]]
        position = [0, 1<, 0>]
        radius = 0.1)"));
    run(session, 36);  // It lands in tick 28, and is at its peak in tick 49.
    double peak = 0;
    for (; session.tick() < 60; session.step({})) peak = worse(peak, values_of(session.read_state(), "y")[0]);
    return {{"peak after a drop of 1 m at e = 0.8, m", peak, Band::within(0.8 * 0.8, 0.01)}};
}

Measurements collision(Workshop& workshop, int dimensions) {
    Session& session = workshop.open(world_of(dimensions, R"(gravity = [0, 0<, 0>]
        restitution = 0.6
        [[ball]]
        position = [-1, 0<, 0>]
        velocity = [3, 0<, 0>]
        radius = 0.2
        mass = 2
        [[ball]]
        position = [1, 0<, 0>]
        velocity = [-1, 0<, 0>]
        radius = 0.3
        mass = 5)"));
    run(session, 40);
    const std::vector<glm::dvec3> velocities = vectors_of(session.read_state(), "v");
    return {
        {"momentum, kg m/s", 2 * velocities[0].x + 5 * velocities[1].x, Band::within(2 * 3 - 5 * 1, 0.001)},
        {"parting speed, m/s", velocities[1].x - velocities[0].x, Band::within(0.6 * 4, 0.001)}};
}

Measurements rolling(Workshop& workshop, int dimensions) {
    Session& session = workshop.open(world_of(dimensions, R"(friction = 0.5
        [[plane]]
        point = [0, 0<, 0>]
        normal = [0, 1<, 0>]
        [[ball]]
        position = [0, 0.5<, 0>]
        velocity = [7, 0<, 0>]
        radius = 0.5)"));
    run(session, 45);  // It slides for under 30.
    const Table state = session.read_state();
    const Band speed = Band::within(7 * (dimensions == 2 ? 2.0 / 3 : 5.0 / 7), 0.01);
    return {{"speed once it rolls, m/s", values_of(state, "vx")[0], speed},
            {"spin times radius, m/s", -values_of(state, "wz")[0] * 0.5, speed}};
}

/// As a share of the smaller radius. It tries every pair, so it finds one that the device's search missed.
double deepest_overlap(const std::vector<glm::dvec3>& places, const Column::Reals& radii) {
    double deepest = 0;
    for (std::size_t a = 0; a < places.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const double overlap = radii[a] + radii[b] - glm::distance(places[a], places[b]);
            deepest = worse(deepest, overlap / std::min(radii[a], radii[b]));
        }
    }
    return deepest;
}

Measurements pile(Workshop& workshop, int dimensions) {
    const double side = dimensions == 2 ? 30 : 7;
    // They are smooth, so that the floor bears the whole pile.
    std::string walls;
    for (const auto& [at, inwards] : {std::pair(0.0, 1), std::pair(side, -1)}) {
        walls += fmt::format(
            "[[plane]]\npoint = [{0}, 0<, 0>]\nnormal = [{1}, 0<, 0>]\nfriction = 0\n"
            "<[[plane]]\npoint = [0, 0, {0}]\nnormal = [0, 0, {1}]\nfriction = 0\n>",
            at, inwards);
    }
    Session& session = workshop.open(world_of(dimensions, fmt::format(R"(sleep = false
        substeps = 6
        friction = 0.3
        [[fill]]
        box = [[0, 0<, 0>], [{0}, 12<, {0}>]]
        count = 300
        radius = [0.4, 0.5]
        [[plane]]
        point = [0, 0<, 0>]
        normal = [0, 1<, 0>]
        {1})",
                                                                      side, walls)));
    run(session, 110);
    // Rounding decides when the last ball rolls into place. Rough balls end that on any device.
    session.apply(
        {.edits = {{"world.friction", 1.0}, {"world.rolling_resistance", 0.5}, {"world.air_drag", 3.0}}});
    run(session, 50);
    const Table state = session.read_state();
    const std::vector<glm::dvec3> places = vectors_of(state);
    const std::vector<glm::dvec3> velocities = vectors_of(state, "v");
    const Column::Reals& radii = values_of(state, "radius");
    double mass = 0;  // At a density of 1, it is the area or the volume too.
    double moment = 0;
    double energy = 0;
    double escaped = 0;
    for (std::size_t id = 0; id < places.size(); ++id) {
        const double own = values_of(state, "mass")[id];
        const glm::dvec3 place = places[id];
        mass += own;
        moment += own * place.y;
        energy += own * glm::dot(velocities[id], velocities[id]) / 2;
        escaped += std::min({place.x, place.y, place.z}) >= 0 && std::max(place.x, place.z) <= side ? 0 : 1;
    }
    const Table contacts = session.read_contacts();
    double load = 0;
    for (std::size_t row = 0; const std::int64_t other : values_of<Column::Integers>(contacts, "b")) {
        if (other == -1) load += values_of(contacts, "normal_impulse")[row] * ticks_per_second;
        ++row;
    }
    // The top is at twice the height of the centre of mass. Friction and near walls make a pile loose.
    const double filled = mass / (2 * moment / mass * std::pow(side, dimensions - 1));
    return {{"balls outside the box", escaped, Band::exactly(0)},
            {"root-mean-square speed, m/s", std::sqrt(2 * energy / mass), Band::at_most(0.1)},
            {"deepest overlap, radii", deepest_overlap(places, radii), Band::at_most(0.05)},
            {"packing fraction", filled, dimensions == 2 ? Band{0.7, 0.87} : Band{0.45, 0.64}},
            {"load on the floor, weights", load / (mass * gravity), Band::within(1, 0.03)}};
}

}  // namespace

DeviceChecks world_checks(int dimensions) {
    return {in_world(dimensions, "free fall", free_fall), in_world(dimensions, "a bounce", bounce),
            in_world(dimensions, "a collision", collision), in_world(dimensions, "rolling", rolling),
            in_world(dimensions, "a pile at rest", pile)};
}

}  // namespace sunaba
