// The parts of `sunaba bench`. docs/performance.md says what each measures.
#pragma once

#include <array>

#include "app/bench/measure.hpp"
#include "core/scene.hpp"

namespace sunaba {

class Sand;
class Session;

using Sections = std::vector<Section>;

[[nodiscard]] Sections bench_sand(Gpu& gpu);
[[nodiscard]] Sections bench_hands(Gpu& gpu);
[[nodiscard]] Sections bench_picture(Gpu& gpu);
[[nodiscard]] Sections bench_frames(Gpu& gpu);
[[nodiscard]] Sections bench_pile(Gpu& gpu);
[[nodiscard]] Sections bench_pile_3d(Gpu& gpu);
[[nodiscard]] Sections bench_sizes(Gpu& gpu);
[[nodiscard]] Sections bench_sleep(Gpu& gpu);
[[nodiscard]] Sections bench_cloth(Gpu& gpu);
[[nodiscard]] Sections bench_bodies(Gpu& gpu);
[[nodiscard]] Sections bench_edits(Gpu& gpu);
[[nodiscard]] Sections bench_liquid(Gpu& gpu);
[[nodiscard]] Sections bench_liquid_3d(Gpu& gpu);

struct Benchmark {
    std::string_view name;
    Sections (*run)(Gpu& gpu);
};

inline constexpr std::array<Benchmark, 13> benchmarks{{{"sand", bench_sand},
                                                       {"hands", bench_hands},
                                                       {"picture", bench_picture},
                                                       {"frames", bench_frames},
                                                       {"pile", bench_pile},
                                                       {"pile-3d", bench_pile_3d},
                                                       {"sizes", bench_sizes},
                                                       {"sleep", bench_sleep},
                                                       {"cloth", bench_cloth},
                                                       {"bodies", bench_bodies},
                                                       {"edits", bench_edits},
                                                       {"liquid", bench_liquid},
                                                       {"liquid-3d", bench_liquid_3d}}};

[[nodiscard]] std::function<void()> ticks_of(Session& session);
/// Of its world.
[[nodiscard]] double bytes_of(const Session& session);

/// A hand that scrubs round the sand three times a second: 0.11 units, or 22 pushes, a tick.
[[nodiscard]] Pointer fast_stroke(std::int64_t tick);
/// Lays out sand that has no session, for a kernel of the benchmark's own to run on.
void start_bare(Sand& sand, const Scene& scene);
/// A square of that many points a side, 1/16 m apart. It starts level, and swings down from one edge.
[[nodiscard]] Scene hanging_cloth(std::int64_t side, std::string_view solver);
/// Of unit boxes that touch, with that many at its base. It never sleeps.
[[nodiscard]] Scene pyramid_of_boxes(int base);
/// Unit cubes, each turned its own way, in a lattice of that many a side above a floor. They never sleep.
[[nodiscard]] Scene falling_cubes(int side);

}  // namespace sunaba
