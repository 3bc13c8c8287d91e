// Piles and cloth.
#include "sim/world/world.hpp"

#include <fmt/format.h>

#include "app/bench/benchmarks.hpp"
#include "core/parameter_table.hpp"
#include "files/scene_reader.hpp"
#include "session/session.hpp"

namespace sunaba {
namespace {

constexpr int world_rounds = 9;

/// Discs packed 64 deep in a box as wide as that takes, so that all touch from the first tick.
Scene packed_discs(std::int64_t count, std::string_view more = "world.sleep = false") {
    return parse_scene(
        fmt::format("kind = 'world'\nworld.bounds = [[0, 0], [{0}, 200]]\n{2}\n"
                    "fill = [{{box = [[0, 0], [{0}, 64]], count = {1}, radius = [0.49, 0.5]}}]",
                    count / 64, count, more),
        "bench");
}

double searches_of(const Session& session) {
    return session.world().buffers()["report"].read<std::uint32_t>()[layout::report_searches];
}

/// Its 600 ticks go in tens. The last of each is timed pass by pass, and the first ten are the warm-up.
Section standard_pile(Gpu& gpu, std::string_view name) {
    constexpr int ticks = 600;
    constexpr int batch = 10;
    Scene scene = load_scene(name);
    scene.set("world.sleep", false);
    Session pile(gpu, scene);
    milliseconds_of(gpu.device, ticks_of(pile), batch);

    const DeviceCounters before = gpu.device.counters;
    Timing tick{"tick"};
    Profile profile(gpu.device);
    while (pile.tick() < ticks) {
        tick.milliseconds.push_back(milliseconds_of(gpu.device, ticks_of(pile), batch - 1));
        profile_frame(gpu, profile, ticks_of(pile));
    }
    Section section{fmt::format("{}, {} ticks", name, ticks),
                    {tick},
                    passes_of(profile),
                    traffic_since(before, gpu.device, ticks - batch)};
    const Table last = pile.read_statistics();
    section.facts.insert(
        section.facts.end(),
        {{"searches for pairs", searches_of(pile) / ticks, "a tick"},
         {"memory", bytes_of(pile) / static_cast<double>(scene.census().balls), "bytes a ball"},
         {"mean overlap", 100 * values_of(last, "mean_overlap")[0], "%"},
         {"final speed", values_of(last, "rms_speed")[0], "m/s"}});
    return section;
}

}  // namespace

std::function<void()> ticks_of(Session& session) {
    return [&session] { session.step({}); };
}

double bytes_of(const Session& session) {
    return static_cast<double>(session.world().buffers().bytes());
}

Scene hanging_cloth(std::int64_t side, std::string_view solver) {
    return parse_scene(
        fmt::format(
            "kind = 'world'\nworld = {{dimensions = 3, solver = '{0}', substeps = 8}}\npbd.iterations = 1\n"
            "cloth = [{{corner = [0, 0, 0], across = [{2}, 0, 0], down = [0, 0, {2}], columns = {1}, rows = "
            "{1}, "
            "pin_box = [[-1, -1, -1], [99, 1, 0]]}}]",
            solver, side, static_cast<double>(side - 1) / 16),
        "bench");
}

Sections bench_pile(Gpu& gpu) {
    return {standard_pile(gpu, "pile")};
}

Sections bench_pile_3d(Gpu& gpu) {
    return {standard_pile(gpu, "pile-3d")};
}

Sections bench_sizes(Gpu& gpu) {
    Session usual(gpu, packed_discs(32768));
    Session tenfold(gpu, packed_discs(327680));
    Session mixed(gpu,
                  packed_discs(32768, "world.sleep = false\nworld.substeps = " +
                                          std::to_string(usual.scene().integer("world.substeps")) +
                                          "\nball = [{position = [256, 114], radius = 50, mass = 100}]"));
    Session million(gpu, packed_discs(1'000'000));
    return {{.title = "discs packed 64 deep",
             .timings = compare(gpu.device,
                                {{"tick, 32768 discs", ticks_of(usual)},
                                 {"tick, 327680 discs", ticks_of(tenfold), Target{12}},
                                 {"tick, radii of 100 to 1", ticks_of(mixed), Target{1.25}},
                                 {"tick, 1000000 discs", ticks_of(million)}},
                                world_rounds),
             .facts = {{"memory of 327680 discs", bytes_of(tenfold) / bytes_of(usual), "x that of 32768"}}}};
}

// One ball that never sleeps flies above the pile, so that the tick is not simply skipped.
Sections bench_sleep(Gpu& gpu) {
    const std::string flier =
        "\nball = [{position = [64, 100], radius = 0.5, sleep = false}]"
        "\nbox = [{center = [64, 99], size = [10, 1]}]";
    Session asleep(gpu, packed_discs(8192, flier));
    while (values_of<Column::Integers>(asleep.read_statistics(), "awake")[0] > 1 && asleep.tick() < 1200)
        milliseconds_of(gpu.device, ticks_of(asleep), 30);
    Session awake(gpu, asleep.scene());
    awake.restore(asleep.snapshot());
    awake.apply({.edits = {{"world.sleep", false}}});
    return {{"8192 discs at rest", compare(gpu.device,
                                           {{"tick, awake", ticks_of(awake)},
                                            {"tick, all but one asleep", ticks_of(asleep), Target{0.2}}},
                                           21)}};
}

// The small cloth has a tenth of the large one's links.
Sections bench_cloth(Gpu& gpu) {
    Sections sections;
    for (const std::string_view solver : table::solvers) {
        Session small(gpu, hanging_cloth(81, solver));
        Session large(gpu, hanging_cloth(256, solver));
        const auto links_of = [](const Session& cloth) { return cloth.scene().assembly().links.size(); };
        sections.push_back(
            {fmt::format("cloth, {} solver, {} and {} links", solver, links_of(small), links_of(large)),
             compare(gpu.device,
                     {{"tick, 81 x 81", ticks_of(small)}, {"tick, 256 x 256", ticks_of(large), Target{12}}},
                     world_rounds),
             passes_of(gpu, ticks_of(large), world_rounds)});
    }
    return sections;
}

}  // namespace sunaba
