#include <algorithm>
#include <chrono>
#include <cmath>
#include <functional>

#include <fmt/core.h>

#include "app/commands/commands.hpp"
#include "files/image_reader.hpp"
#include "files/png_file.hpp"
#include "files/text_file.hpp"
#include "platform/headless_context.hpp"
#include "platform/system.hpp"
#include "session/session.hpp"
#include "sim/sand/sand.hpp"
#include "sim/world/world.hpp"
#include "sunaba/version.hpp"

namespace sunaba {
namespace {

constexpr int rounds = 21;
constexpr int world_rounds = 7;
constexpr double batch_milliseconds = 40;
constexpr Extent frame_size{1280, 720};

struct Work {
    std::string_view name;
    std::function<void()> run;
    std::optional<double> target_ratio{};
    int batch = 1;
    std::vector<double> milliseconds{};  ///< For one run, in each round.
    std::vector<double> ratios{};        ///< To the first work, in each round.
};

double time_batch(const Device& device, const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < work.batch; ++i) work.run();
    device.gl.Finish();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count() /
           work.batch;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// Sizes each batch, which also warms it up.
void calibrate(const Device& device, std::span<Work> works) {
    for (Work& work : works) {
        time_batch(device, work);
        while (time_batch(device, work) * work.batch < batch_milliseconds) work.batch *= 2;
    }
}

/// The works take turns, and ratios are taken within a round, so that a noisy machine slows all alike.
void measure(const Device& device, std::span<Work> works, int round_count) {
    for (int round = 0; round < round_count; ++round) {
        for (Work& work : works) {
            work.milliseconds.push_back(time_batch(device, work));
            work.ratios.push_back(work.milliseconds.back() / works.front().milliseconds.back());
        }
    }
}

/// A hand that scrubs round the field three times a second: 0.11 units, or 22 pushes, a tick.
Pointer fast_stroke(std::int64_t tick) {
    const auto place = [](std::int64_t at) {
        const auto angle = static_cast<float>(at % 20) * 0.31415927F;
        return Point{0.35F * std::cos(angle), 0.35F * std::sin(angle)};
    };
    return {.last = place(tick), .position = place(tick + 1)};
}

void print_row(const Work& work) {
    fmt::print("  {:<28}{:>10.3f} ms", work.name, median(work.milliseconds));
    if (work.target_ratio) {
        const double ratio = median(work.ratios);
        fmt::print("{:>8.2f} x   target {:.2f} x, {}", ratio, *work.target_ratio,
                   ratio <= *work.target_ratio ? "met" : "MISSED");
    }
    fmt::print("\n");
}

void bench_sand(Gpu& gpu, std::int64_t count) {
    Scene scene = load_scene("sand");
    scene.set("sand.count", count);

    Sand bare(gpu, nullptr);
    bare.allocate(scene);
    for (Buffer* buffer : bare.state().buffers) buffer->fill_with_zeros();
    bare.reshape(scene);
    const Program move_bytes(gpu, {.name = "move bytes",
                                   .files = {"bench/move_bytes.comp"},
                                   .bindings = {{"Grains", &bare.grains()}, {"Offsets", &bare.offsets()}}});

    Session still(gpu, scene);
    Session stroked(gpu, scene);
    const Input resting{.pointers = {Pointer{}}};
    Input moving = resting;
    const auto stroke = [&] {
        moving.pointers[0] = fast_stroke(stroked.tick());
        stroked.step(moving);
    };
    RenderTarget picture(gpu.device, "picture");
    picture.resize(frame_size);

    std::array steps{Work{"move the same bytes", [&] { move_bytes.dispatch(scene, bare.count()); }},
                     Work{"step, still pointer", [&] { still.step(resting); }, 1.25},
                     Work{"step, fast stroke", stroke, 4.0}};
    std::array frames{Work{"step and draw, 1280x720", [&] {
                               stroke();
                               stroked.render(picture);
                           }}};
    calibrate(gpu.device, steps);
    calibrate(gpu.device, frames);
    const DeviceCounters before = gpu.device.counters;
    measure(gpu.device, steps, rounds);
    measure(gpu.device, frames, 5);

    fmt::print("\nsand, {} grains\n", count);
    for (const Work& work : steps) print_row(work);
    print_row(frames[0]);
    fmt::print("  {:<28}{:>10.1f} bytes a grain\n", "memory",
               static_cast<double>(still.state_bytes()) / static_cast<double>(count));
    fmt::print("  {:<28}{:>10} GPU allocations, {} read-backs\n", "while measuring",
               gpu.device.counters.allocations - before.allocations,
               gpu.device.counters.read_backs - before.read_backs);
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

void compare(const Device& device, std::span<Work> works, int round_count) {
    calibrate(device, works);
    measure(device, works, round_count);
    for (const Work& work : works) print_row(work);
}

void bench_hands(Gpu& gpu) {
    Scene scene = load_scene("sand");
    scene.set("sand.count", std::int64_t{1'000'000});
    for (const float speed : {0.0F, 0.01F}) {
        const auto hands = [&](std::size_t count) {
            return [session = std::make_shared<Session>(gpu, scene),
                    input = Input{std::vector<Pointer>(count)}, speed]() mutable {
                move_hands(input, session->tick(), speed);
                session->step(input);
            };
        };
        fmt::print("\nsand, 1000000 grains, pointers at {} units a tick\n", speed);
        std::array steps{Work{"step, 1 pointer", hands(1)},
                         Work{"step, 64 pointers", hands(max_pointers), 4.0}};
        compare(gpu.device, steps, rounds);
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

void bench_picture(Gpu& gpu) {
    const std::filesystem::path path = cache_folder() / "bench.png";
    write_png(path, rings(4096));
    Scene scene = load_scene("sand");
    scene.set("sand.count", std::int64_t{1'000'000});
    Session session(gpu, scene);
    scene.set("sand.image", to_text(path));
    fmt::print("\na 4096 x 4096 PNG\n");
    std::array works{Work{"read and decode", [&] { static_cast<void>(read_image(to_text(path))); }},
                     Work{"that, and 1000000 grains", [&] { session.revise(scene); }, 3.0}};
    compare(gpu.device, works, world_rounds);
    std::filesystem::remove(path);
}

/// Discs packed 64 deep in a box as wide as that takes, so that all touch from the first tick.
Scene packed_discs(std::int64_t count, std::string_view more = "world.sleep = false") {
    return parse_scene(
        fmt::format("kind = 'world'\nworld.bounds = [[0, 0], [{0}, 200]]\n{2}\n"
                    "fill = [{{box = [[0, 0], [{0}, 64]], count = {1}, radius = [0.49, 0.5]}}]",
                    count / 64, count, more),
        "bench");
}

void run_for(Session& session, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) session.step({});
}

void compare_ticks(const Device& device, std::span<Work> ticks) {
    for (const Work& work : ticks) time_batch(device, work);
    measure(device, ticks, world_rounds);
    for (const Work& work : ticks) print_row(work);
}

void bench_sizes(Gpu& gpu) {
    Session usual(gpu, packed_discs(32768));
    Session tenfold(gpu, packed_discs(327680));
    Session mixed(gpu,
                  packed_discs(32768, "world.sleep = false\nworld.substeps = " +
                                          std::to_string(usual.scene().integer("world.substeps")) +
                                          "\nball = [{position = [256, 114], radius = 50, mass = 100}]"));
    std::array ticks{Work{"tick, 32768 discs", [&] { usual.step({}); }},
                     Work{"tick, 327680 discs", [&] { tenfold.step({}); }, 12.0},
                     Work{"tick, radii of 100 to 1", [&] { mixed.step({}); }, 1.25}};
    compare_ticks(gpu.device, ticks);
}

/// One ball that never sleeps flies above the pile, so that the tick is not simply skipped.
void bench_sleep(Gpu& gpu) {
    const std::string flier =
        "\nball = [{position = [64, 100], radius = 0.5, sleep = false}]"
        "\nbox = [{center = [64, 99], size = [10, 1]}]";
    Session asleep(gpu, packed_discs(8192, flier));
    while (values_of<Column::Integers>(asleep.read_statistics(), "awake")[0] > 1 && asleep.tick() < 1200)
        run_for(asleep, 30);
    Session awake(gpu, asleep.scene());
    awake.restore(asleep.snapshot());
    awake.apply({.edits = {{"world.sleep", false}}});
    std::array ticks{Work{"tick, 8192 discs at rest", [&] { awake.step({}); }},
                     Work{"tick, all but one asleep", [&] { asleep.step({}); }, 0.2}};
    compare_ticks(gpu.device, ticks);
}

/// It hangs from one edge, so that its links are under load.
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

/// The small cloth has a tenth of the large one's links.
void bench_cloth(Gpu& gpu, std::string_view solver) {
    Session small(gpu, hanging_cloth(81, solver));
    Session large(gpu, hanging_cloth(256, solver));
    const auto links_of = [](const Session& cloth) { return cloth.scene().assembly().links.size(); };
    fmt::print("\ncloth, {} solver, {} and {} links\n", solver, links_of(small), links_of(large));
    std::array ticks{Work{"tick, 81 x 81", [&] { small.step({}); }},
                     Work{"tick, 256 x 256", [&] { large.step({}); }, 12.0}};
    compare(gpu.device, ticks, world_rounds);
}

void bench_memory(Gpu& gpu) {
    Session pile(gpu, load_scene("pile-3d"));
    run_for(pile, 120);  // it has landed by then, and its lists have grown
    fmt::print("  {:<28}{:>10} bytes a sphere, target 1024\n", "memory, pile-3d",
               pile.world().buffers().bytes() / static_cast<std::size_t>(pile.scene().census().balls));
}

}  // namespace

void run_benchmarks() {
    const HeadlessContext context;
    Gpu gpu(HeadlessContext::get_proc_address);
    fmt::print("Sunaba {} on {}, OpenGL {}\n", version, gpu.device.info.renderer, gpu.device.info.version);
    fmt::print("Each step is the median of {} rounds, taken in turn.\n", rounds);
    for (const std::int64_t count : {32768, 1'000'000}) bench_sand(gpu, count);
    bench_hands(gpu);
    bench_picture(gpu);
    fmt::print("\nworld, median of {} ticks\n", world_rounds);
    bench_sizes(gpu);
    bench_sleep(gpu);
    bench_memory(gpu);
    for (const std::string_view solver : table::solvers) bench_cloth(gpu, solver);
}

}  // namespace sunaba
