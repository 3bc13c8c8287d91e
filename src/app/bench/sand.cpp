// The sand's step, and the making of a shape.
#include "sim/sand/sand.hpp"

#include <cmath>

#include <fmt/format.h>

#include "app/bench/benchmarks.hpp"
#include "core/parameter_table.hpp"
#include "files/image_reader.hpp"
#include "files/png_file.hpp"
#include "files/scene_reader.hpp"
#include "files/text_file.hpp"
#include "platform/system.hpp"
#include "session/session.hpp"

namespace sunaba {
namespace {

constexpr int sand_rounds = 21;

Scene sand_of(std::int64_t count) {
    Scene scene = load_scene("sand");
    scene.set("sand.count", count);
    return scene;
}

Section steps(Gpu& gpu, std::int64_t count) {
    const Scene scene = sand_of(count);
    Sand bare(gpu, nullptr);
    start_bare(bare, scene);
    const Program move_bytes(gpu, {.name = "move bytes",
                                   .files = {"bench/move_bytes.comp"},
                                   .buffers = {&bare.grains(), &bare.offsets()}});
    Session still(gpu, scene);
    Session stroked(gpu, scene);
    const Input resting{.pointers = {Pointer{}}};
    const auto stroke = [&] { stroked.step({.pointers = {fast_stroke(stroked.tick())}}); };
    Section section{fmt::format("sand, {} grains", count),
                    compare(gpu.device,
                            {{"move the same bytes", [&] { move_bytes.dispatch(scene, bare.count()); }},
                             {"step, still pointer", [&] { still.step(resting); }, Target{1.25}},
                             {"step, fast stroke", stroke, Target{4}}},
                            sand_rounds)};
    const DeviceCounters before = gpu.device.counters;
    milliseconds_of(gpu.device, stroke, sand_rounds);
    section.facts = traffic_since(before, gpu.device, sand_rounds);
    section.facts.push_back(
        {"memory", static_cast<double>(still.state_bytes()) / static_cast<double>(count), "bytes a grain"});
    return section;
}

/// Each of the hands, which stand in an 8 x 8 grid, goes round a circle of its own at `speed` units a tick.
void move_hands(Input& input, std::int64_t tick, float speed) {
    for (std::size_t index = 0; index < input.pointers.size(); ++index) {
        const glm::vec2 home = (glm::vec2((index + 3) % 8, (index / 8 + 3) % 8) - 3.5F) / 8.0F;
        const auto place = [&](std::int64_t at) {
            const float angle = static_cast<float>(at) * speed / 0.05F + static_cast<float>(index);
            return Point{home.x + 0.05F * std::cos(angle), home.y + 0.05F * std::sin(angle)};
        };
        input.pointers[index] = {static_cast<std::int64_t>(index), place(tick), place(tick + 1)};
    }
}

/// Coloured rings on a clear ground. Like a logo it packs well, and so decodes quickly.
Image rings(int side) {
    Image image{{side, side}, {}};
    for (int at = 0; at < side * side; ++at) {
        const auto ring =
            static_cast<std::uint8_t>(std::hypot(at % side - side / 2, at / side - side / 2) * 24 / side);
        const bool is_inked = ring % 2 == 0 && ring < 12;
        image.rgba.insert(image.rgba.end(), {static_cast<std::uint8_t>(20 * ring), 160, 90,
                                             static_cast<std::uint8_t>(is_inked ? 255 : 0)});
    }
    return image;
}

}  // namespace

Pointer fast_stroke(std::int64_t tick) {
    const auto place = [](std::int64_t at) {
        const auto angle = static_cast<float>(at % 20) * 0.31415927F;
        return Point{0.35F * std::cos(angle), 0.35F * std::sin(angle)};
    };
    return {.last = place(tick), .position = place(tick + 1)};
}

void start_bare(Sand& sand, const Scene& scene) {
    sand.allocate(scene);
    for (Buffer* buffer : sand.state().buffers) buffer->fill_with_zeros();
    sand.reshape(scene);
}

Sections bench_sand(Gpu& gpu) {
    return {steps(gpu, 32768), steps(gpu, 1'000'000)};
}

Sections bench_hands(Gpu& gpu) {
    const Scene scene = sand_of(1'000'000);
    Sections sections;
    for (const float speed : {0.0F, 0.01F}) {
        const auto hands = [&](std::size_t count) {
            return [session = std::make_shared<Session>(gpu, scene),
                    input = Input{std::vector<Pointer>(count)}, speed]() mutable {
                move_hands(input, session->tick(), speed);
                session->step(input);
            };
        };
        sections.push_back(
            {fmt::format("sand, 1000000 grains, pointers at {} units a tick", speed),
             compare(gpu.device,
                     {{"step, 1 pointer", hands(1)}, {"step, 64 pointers", hands(max_pointers), Target{4}}},
                     sand_rounds)});
    }
    return sections;
}

Sections bench_picture(Gpu& gpu) {
    const std::filesystem::path path = cache_folder() / "bench.png";
    write_png(path, rings(4096));
    Scene scene = sand_of(1'000'000);
    Session session(gpu, scene);
    scene.set("sand.image", to_text(path));
    const Section section{"a 4096 x 4096 PNG",
                          compare(gpu.device,
                                  {{"read and decode", [&] { static_cast<void>(read_image(to_text(path))); }},
                                   {"that, and 1000000 grains", [&] { session.revise(scene); }, Target{3}}},
                                  7)};
    std::filesystem::remove(path);
    return {section};
}

}  // namespace sunaba
