// Runs the same work on Sunaba and on its peers, turn about, and prints each one's time beside its quality.
#include <cstdio>
#include <span>

#include <fmt/format.h>

#include "app/bench/benchmarks.hpp"
#include "core/world_scene.hpp"
#include "engine.hpp"
#include "files/scene_reader.hpp"
#include "platform/headless_context.hpp"
#include "quality.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

constexpr int ticks_a_turn = 30;

struct Entrant {
    std::string name;
    std::unique_ptr<Engine> engine;
    double seconds = 0;
    double stretch = 0;  ///< The mean over the turns.
};
using Entrants = std::vector<Entrant>;

Scene with(Scene scene, std::initializer_list<const char*> settings) {
    for (const char* setting : settings) apply_setting(scene, setting);
    return scene;
}

void take_turns(Entrants& entrants, const Scene& scene, int ticks) {
    const Particles start = entrants.front().engine->particles();
    for (int done = 0; done < ticks; done += ticks_a_turn) {
        fmt::print(stderr, "tick {} of {}\r", done, ticks);
        for (Entrant& entrant : entrants) {
            entrant.seconds += entrant.engine->advance(ticks_a_turn);
            if (has_links(scene))
                entrant.stretch +=
                    mean_stretch(scene, start, entrant.engine->particles()) * ticks_a_turn / ticks;
        }
    }
    for (const Entrant& entrant : entrants) {
        const Particles last = entrant.engine->particles();
        std::string quality = has_links(scene) ? fmt::format("stretch {:.3f}%", 100 * entrant.stretch)
                                               : fmt::format("overlap {:.2f}%, final speed {:.3f}",
                                                             100 * mean_overlap(last), rms_speed(last));
        if (has_flat_rigids(scene))
            quality +=
                fmt::format(", the top box sank {:.2f}", start.back().position.y - last.back().position.y);
        fmt::print("  {:<46}{:>8.1f} ms a tick{:>7.2f} x   {}\n", entrant.name,
                   1000 * entrant.seconds / ticks, entrant.seconds / entrants.front().seconds, quality);
    }
}

/// Sunaba, and LAMMPS from the same start.
Entrants with_lammps(Gpu& gpu, const Scene& scene) {
    Entrants entrants;
    entrants.push_back({"Sunaba", make_sunaba(gpu, scene)});
    const GranularSettings granular =
        is_3d(scene) ? GranularSettings{4e4, 200, 15} : GranularSettings{1e5, 500, 20};
    entrants.push_back({fmt::format("LAMMPS, 2 ranks, {} steps", granular.steps),
                        make_lammps(scene, entrants.front().engine->particles(), granular)});
    return entrants;
}

void compare_piles(Gpu& gpu, std::string_view name) {
    const Scene scene = with(load_scene(name), {"world.sleep=false"});
    Entrants entrants = with_lammps(gpu, scene);
    const Particles start = entrants.front().engine->particles();
    if (is_3d(scene)) {
        entrants.push_back({"Bullet, 1 thread, 10 iterations", make_bullet_pile(scene, start)});
    } else {
        entrants.push_back({"Chipmunk, 2 threads, 10 iterations", make_chipmunk(scene, start)});
    }
    take_turns(entrants, scene, 600);
}

// LAMMPS's fastest contact has no rolling resistance, so neither engine gets any.
void compare_drum(Gpu& gpu) {
    const Scene scene = with(load_scene("drum"), {"world.rolling_resistance=0"});
    Entrants entrants = with_lammps(gpu, scene);
    take_turns(entrants, scene, 600);
}

void compare_cloth(Gpu& gpu) {
    const Scene scene = with(hanging_cloth(256, "pbd"), {"world.substeps=9"});
    Entrants entrants;
    entrants.push_back({"Sunaba, pbd, 9 substeps", make_sunaba(gpu, scene)});
    entrants.push_back({"Sunaba, velocity, 8 substeps", make_sunaba(gpu, hanging_cloth(256, "velocity"))});
    const Particles start = entrants.front().engine->particles();
    for (const SoftBodySettings settings : {SoftBodySettings{1, 64}, {4, 4}, {5, 3}}) {
        entrants.push_back(
            {fmt::format("Bullet, {} steps of {} iterations", settings.steps, settings.iterations),
             make_bullet_cloth(scene, start, settings)});
    }
    take_turns(entrants, scene, 120);
}

void compare_pyramid(Gpu& gpu) {
    const Scene scene = pyramid_of_boxes(100);
    Entrants entrants;
    entrants.push_back({"Sunaba", make_sunaba(gpu, scene)});
    const Particles start = entrants.front().engine->particles();
    for (const int steps : {1, 2, 3}) {
        entrants.push_back(
            {fmt::format("Box2D, {} steps of 8 + 3 iterations", steps), make_box2d(scene, start, steps)});
        entrants.push_back({fmt::format("Chipmunk, 2 threads, {} steps of 10 iterations", steps),
                            make_chipmunk(scene, start, steps)});
    }
    take_turns(entrants, scene, 600);
}

void compare_cubes(Gpu& gpu) {
    const Scene scene = falling_cubes(16);
    Entrants entrants;
    entrants.push_back({"Sunaba", make_sunaba(gpu, scene)});
    entrants.push_back(
        {"Bullet, 1 thread, 10 iterations", make_bullet_pile(scene, entrants.front().engine->particles())});
    take_turns(entrants, scene, 600);
}

void compare_engines(std::vector<std::string_view> parts) {
    const std::vector<std::string_view> all{"pile", "pile-3d", "drum", "cloth", "pyramid", "cubes"};
    if (parts.empty()) parts = all;
    for (const std::string_view part : parts) {
        if (std::ranges::count(all, part) == 0)
            throw InputError(fmt::format("{} is not pile, pile-3d, drum, cloth, pyramid or cubes", part));
    }
    const HeadlessContext context;
    Gpu gpu(HeadlessContext::get_proc_address);
    fmt::print("Sunaba runs on {}, OpenGL {}\n", gpu.device.info.renderer, gpu.device.info.version);
    for (const std::string_view part : parts) {
        fmt::print("\n{}\n", part);
        static_cast<void>(std::fflush(stdout));
        if (part.starts_with("pile")) compare_piles(gpu, part);
        if (part == "drum") compare_drum(gpu);
        if (part == "cloth") compare_cloth(gpu);
        if (part == "pyramid") compare_pyramid(gpu);
        if (part == "cubes") compare_cubes(gpu);
    }
}

}  // namespace
}  // namespace sunaba

int main(int argc, char** argv) {
    try {
        sunaba::compare_engines({argv + 1, argv + argc});
        return 0;
    } catch (const std::exception& error) {
        static_cast<void>(std::fprintf(stderr, "compare: %s\n", error.what()));
        return 1;
    }
}
