// Rigid bodies.
#include <fmt/format.h>

#include "app/bench/benchmarks.hpp"
#include "core/parameter_table.hpp"
#include "files/scene_reader.hpp"
#include "session/session.hpp"

namespace sunaba {
namespace {

constexpr int body_rounds = 9;

/// Ten boxes high, and as long as that takes.
Scene brick_wall(int count) {
    std::string toml =
        "kind = 'world'\nworld.sleep = false\nplane = [{point = [0, 0], normal = [0, 1]}]\nrigid = [";
    for (int row = 0; row < 10; ++row) {
        toml += fmt::format(
            "{{shape = 'box', size = [1, 1], position = [{}, {}.5], repeat = {}, step = [1.02, 0]}},",
            0.3 * (row % 2), row, count / 10);
    }
    return parse_scene(toml + "]", "bench");
}

Section after_falling(Gpu& gpu, std::string title, const Scene& scene, int ticks) {
    Session session(gpu, scene);
    const Work tick{"tick", ticks_of(session)};
    milliseconds_of(gpu.device, tick.run, ticks);
    return {std::move(title), compare(gpu.device, {tick}, body_rounds),
            passes_of(gpu, tick.run, body_rounds)};
}

Section ten_times_the_bodies(Gpu& gpu) {
    Session usual(gpu, brick_wall(5000));
    Session tenfold(gpu, brick_wall(50000));
    return {.title = "a wall of boxes",
            .timings = compare(
                gpu.device,
                {{"tick, 5000 boxes", ticks_of(usual)}, {"tick, 50000 boxes", ticks_of(tenfold), Target{12}}},
                body_rounds),
            .facts = {{"memory of 50000 boxes", bytes_of(tenfold) / bytes_of(usual), "x that of 5000"}}};
}

/// The bodies start among the grains, which are laid round them.
Section bodies_in_the_pile(Gpu& gpu) {
    Scene scene = load_scene("pile");
    scene.set("world.sleep", false);
    Session plain(gpu, scene);
    Things things = scene.things();
    for (int row = 0; row < 10; ++row) {
        for (int column = 0; column < 10; ++column) {
            things.rigids.push_back({.form = {.size = {4, 3, 0}},
                                     .position = {14 + 26 * column, 8 + 12 * row, 0},
                                     .animation = {.turn = {0, 0, 0.4 * (row + column)}}});
        }
    }
    scene.set_things(things);
    Session mixed(gpu, scene);
    const std::vector<Work> works{{"tick, grains alone", ticks_of(plain)},
                                  {"tick, with 100 boxes", ticks_of(mixed), Target{1.3}}};
    for (const Work& work : works) milliseconds_of(gpu.device, work.run, 300);
    return {"the pile, after 300 ticks", compare(gpu.device, works, 21),
            passes_of(gpu, works[1].run, body_rounds)};
}

}  // namespace

Scene pyramid_of_boxes(int base) {
    std::string toml =
        "kind = 'world'\nworld = {friction = 0.6, sleep = false}\nplane = [{point = [0, 0], normal = [0, "
        "1]}]\nrigid = [";
    for (int row = 0; row < base; ++row)
        toml += fmt::format(
            "{{shape = 'box', size = [1, 1], position = [{}, {}.5], repeat = {}, step = [1, 0]}},",
            0.5 * (row - base), row, base - row);
    return parse_scene(toml + "]", "bench");
}

Scene falling_cubes(int side) {
    Scene scene = parse_scene(
        "kind = 'world'\nworld = {dimensions = 3, sleep = false}\nplane = [{point = [0, 0, 0], normal = [0, "
        "1, 0]}]",
        "bench");
    Things things = scene.things();
    for (int index = 0; index < side * side * side; ++index) {
        const glm::ivec3 site(index % side, index / (side * side), index / side % side);
        const glm::dvec3 turn = glm::sin(glm::dvec3(12.9, 78.2, 37.7) * static_cast<double>(index + 1));
        things.rigids.push_back({.form = {.size = {1, 1, 1}},
                                 .position = 1.75 * glm::dvec3(site) + glm::dvec3(0, 1, 0),
                                 .animation = {.turn = turn}});
    }
    scene.set_things(things);
    return scene;
}

Sections bench_bodies(Gpu& gpu) {
    return {after_falling(gpu, "a pyramid of 5050 boxes", pyramid_of_boxes(100), 60),
            after_falling(gpu, "a heap of 4096 cubes", falling_cubes(16), 240), ten_times_the_bodies(gpu),
            bodies_in_the_pile(gpu)};
}

}  // namespace sunaba
