// The same input must give the same run, bit for bit. A race between kernels shows here.
#include <cmath>

#include <fmt/format.h>

#include "app/check/trial.hpp"

namespace sunaba {
namespace {

using namespace trial;

constexpr int half_way = 20;  // ticks
constexpr int last_tick = 2 * half_way;

struct Stir {
    Scene scene;
    float reach = 0;  ///< The radius of the pointer's round about the origin.
    float radius = 0;

    /// Nothing is read back meanwhile, since that would make the device finish each tick before the next.
    void run_to(Session& session, std::int64_t end) const {
        const auto place = [this](std::int64_t tick) {
            const float angle = 0.15F * static_cast<float>(tick);
            return Point{reach * std::cos(angle), reach * std::sin(angle)};
        };
        while (session.tick() < end) {
            const std::int64_t tick = session.tick();
            session.step(
                {.pointers = {{.last = place(tick), .position = place(tick + 1), .radius = radius}}});
        }
    }
};

double rows_that_differ(const Table& a, const Table& b) {
    const std::vector<glm::dvec3> first = vectors_of(a);
    const std::vector<glm::dvec3> second = vectors_of(b);
    double rows = 0;
    for (std::size_t row = 0; row < first.size(); ++row) rows += first[row] == second.at(row) ? 0 : 1;
    return rows;
}

Measurements repeats(Workshop& workshop, const Stir& stir) {
    Session& session = workshop.open(stir.scene);
    stir.run_to(session, half_way);
    const Snapshot snapshot = session.snapshot();
    stir.run_to(session, last_tick);
    const Table first = session.read_state();
    const std::uint64_t hash = session.hash();

    // This run waits for each tick. A driver that takes commands out of order then has fewer to mix up.
    workshop.open(stir.scene);
    Table second;
    while (session.tick() < last_tick) {
        stir.run_to(session, session.tick() + 1);
        second = session.read_state();
    }
    double other_hashes = session.hash() == hash ? 0 : 1;

    session.restore(snapshot);
    stir.run_to(session, last_tick);
    other_hashes += session.hash() == hash ? 0 : 1;
    Measurements measurements{
        {"places that differ in a second run", rows_that_differ(first, second), Band::exactly(0)},
        {"places that differ after a restore", rows_that_differ(first, session.read_state()),
         Band::exactly(0)},
        {"runs with another hash", other_hashes, Band::exactly(0)}};

    // A device that does nothing repeats too.
    session.restore(snapshot);
    run(session, half_way);
    measurements.push_back({"places that differ if the pointer lifts",
                            rows_that_differ(first, session.read_state()), Band::at_least(1)});
    return measurements;
}

Measurements world_repeats(Workshop& workshop, int dimensions) {
    const Scene scene = world_of(dimensions, fmt::format(R"(substeps = 4
        bounds = [[-6, -4<, -2>], [6, 20<, 2>]]
        [[fill]]
        box = [[-6, -4<, -2>], [6, 6<, 2>]]
        count = 300
        radius = {})",
                                                         dimensions == 2 ? "[0.22, 0.28]" : "[0.4, 0.5]"));
    return repeats(workshop, {scene, 3, 1.5F});
}

/// Links, contacts that come and go, and a pointer: together they show a driver that reorders its commands.
Measurements rope_repeats(Workshop& workshop, int dimensions) {
    const Scene scene = world_of(dimensions, R"(substeps = 4
        bounds = [[-3, -0.5<, -1>], [3, 4<, 1>]]
        [[rope]]
        path = [[-1, -0.4<, 0>], [1, 0.3<, 0>]]
        points = 10
        radius = 0.05
        solid = false)");
    return repeats(workshop, {scene, 0.4F, 0.15F});
}

/// The grains' places show how the bodies have gone, and the hash holds both.
Measurements rigid_repeats(Workshop& workshop, int dimensions) {
    const Scene scene = world_of(dimensions, R"(bounds = [[-6, -4<, -1>], [6, 20<, 1>]]
        [[rigid]]
        shape = 'capsule'
        size = 1
        radius = 0.3
        position = [-5, -3.5<, 0>]
        repeat = 20
        step = [0.5, 0.4<, 0>]
        [[fill]]
        box = [[-6, -4<, -1>], [6, 6<, 1>]]
        count = 150
        radius = 0.25)");
    return repeats(workshop, {scene, 3, 1.5F});
}

Measurements liquid_repeats(Workshop& workshop, int dimensions) {
    const Scene scene = world_of(dimensions, R"(bounds = [[-6, -4<, -1>], [6, 20<, 1>]]
        [[fill]]
        box = [[-6, -4<, -1>], [6, 0<, 1>]]
        count = 40
        radius = 0.2
        [[liquid]]
        box = [[-6, -4<, -1>], [6, 2<, 1>]]
        spacing = 0.5
        surface_tension = 0.1)");
    return repeats(workshop, {scene, 3, 1.5F});
}

}  // namespace

DeviceCheck liquid_repeat_check(int dimensions) {
    return in_world(dimensions, "liquid repeats", liquid_repeats);
}

DeviceCheck rigid_repeat_check(int dimensions) {
    return in_world(dimensions, "rigid bodies repeat", rigid_repeats);
}

DeviceChecks rule_repeat_checks() {
    return {{"sand: repeats",
             [](Workshop& workshop) {
                 return repeats(workshop, {scene_of("kind = 'sand'\nsand.count = 5000"), 0.3F, 0.1F});
             }},
            {"three balls: repeats", [](Workshop& workshop) {
                 return repeats(workshop, {scene_of("kind = 'three_balls'"), 0.5F, 0});
             }}};
}

DeviceChecks world_repeat_checks(int dimensions) {
    DeviceChecks checks{in_world(dimensions, "repeats", world_repeats)};
    // Once is enough for what is a fault of the driver and not of a kernel.
    if (dimensions == 2) checks.push_back(in_world(dimensions, "a rope repeats", rope_repeats));
    return checks;
}

}  // namespace sunaba
