// Liquid, beside the piles of grains.
#include <fmt/format.h>

#include "app/bench/benchmarks.hpp"
#include "core/liquids.hpp"
#include "core/parameter_table.hpp"
#include "files/scene_reader.hpp"
#include "session/session.hpp"
#include "sim/world/world.hpp"

namespace sunaba {
namespace {

/// In a box of the standard pile's size, and with its gravity. It starts against one wall, a sixth narrower
/// than the box, so that it sloshes all through the run. With `tanks`, as many of those stand side by side.
Scene sloshing_tank(bool in_3d, int tanks = 1) {
    if (in_3d) {
        return parse_scene(
            "kind = 'world'\nworld = {dimensions = 3, gravity = [0, -10, 0], bounds = [[0, 0, 0], [38, 70, "
            "32]]}\n"
            "liquid = [{box = [[0, 0, 0], [32, 32, 32]], spacing = 1, pour_limit = 0}]",
            "bench");
    }
    std::string toml = fmt::format(
        "kind = 'world'\nworld = {{gravity = [0, -10], bounds = [[0, 0], [{}, 250]]}}\n", 304 * tanks);
    for (int tank = 0; tank < tanks; ++tank)
        toml += fmt::format("[[liquid]]\nbox = [[{}, 0], [{}, 128]]\nspacing = 1\npour_limit = 0\n",
                            304 * tank, 304 * tank + 256);
    return parse_scene(toml, "bench");
}

/// The mean of how far the particles' densities are above that at rest.
double compression_of(const Session& session) {
    double pressures = 0;
    for (const glm::vec4 film : session.world().buffers()["films"].read<glm::vec4>()) pressures += film.z;
    return pressures / std::pow(sound_stride(session.scene()), 2) /
           static_cast<double>(session.scene().census().liquid.particles);
}

/// The two take turns through the pile's 600 ticks.
Section beside_the_pile(Gpu& gpu, bool in_3d) {
    constexpr int ticks = 600;
    constexpr int batch = 20;
    Session pile(gpu, edited(load_scene(in_3d ? "pile-3d" : "pile"), {{"world.sleep", false}}));
    Session tank(gpu, sloshing_tank(in_3d));
    std::array<double, 2> milliseconds{};
    double compression = 0;
    double greatest = 0;
    for (Session* session : {&pile, &tank}) milliseconds_of(gpu.device, ticks_of(*session), batch);
    const double batches = double{ticks} / batch - 1;
    while (pile.tick() < ticks) {
        milliseconds[0] += milliseconds_of(gpu.device, ticks_of(pile), batch) / batches;
        milliseconds[1] += milliseconds_of(gpu.device, ticks_of(tank), batch) / batches;
        compression += compression_of(tank) / batches;
        greatest = std::max(greatest, compression_of(tank));
    }
    return {fmt::format("32768 particles in {}, mean of {} ticks", in_3d ? "3D" : "2D", ticks),
            {{"tick, grains", {milliseconds[0]}},
             {"tick, liquid", {milliseconds[1]}, milliseconds[1] / milliseconds[0], Target{1.5}}},
            passes_of(gpu, ticks_of(tank), 9),
            {{"mean compression", 100 * compression, "%"},
             {"at its greatest", 100 * greatest, "%"},
             {"substeps", static_cast<double>(tank.scene().integer("world.substeps")), "a tick"},
             {"final speed", values_of(tank.read_statistics(), "rms_speed")[0], "m/s"},
             {"memory", bytes_of(tank) / 32768, "bytes a particle"}}};
}

Section tenfold(Gpu& gpu) {
    Session usual(gpu, sloshing_tank(false));
    Session large(gpu, sloshing_tank(false, 10));
    return {.title = "ten times the liquid",
            .timings = compare(gpu.device,
                               {{"tick, 32768 particles", ticks_of(usual)},
                                {"tick, 327680 particles", ticks_of(large), Target{12}}},
                               9),
            .facts = {{"memory of 327680 particles", bytes_of(large) / bytes_of(usual), "x that of 32768"}}};
}

}  // namespace

Sections bench_liquid(Gpu& gpu) {
    return {beside_the_pile(gpu, false), tenfold(gpu)};
}

Sections bench_liquid_3d(Gpu& gpu) {
    return {beside_the_pile(gpu, true)};
}

}  // namespace sunaba
