#include <thread>

#include <fmt/core.h>

#include "app/commands/arguments.hpp"
#include "app/commands/commands.hpp"
#include "app/commands/progress.hpp"
#include "app/commands/run_outputs.hpp"
#include "core/demo_stroke.hpp"
#include "core/text.hpp"
#include "core/world_scene.hpp"
#include "files/png_file.hpp"
#include "files/pointer_file.hpp"
#include "files/text_file.hpp"
#include "platform/headless_context.hpp"
#include "platform/system.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

using Clock = std::chrono::steady_clock;

/// A GPU takes ticks faster than it runs them. Waiting for it this often keeps the progress honest
/// and the driver's queue short.
constexpr std::int64_t ticks_between_waits = 256;

PointerTrack read_track(const std::optional<std::string>& name) {
    if (!name) return {};
    PointerFile file = read_pointer_file(to_path(*name));
    for (const std::string& column : file.unused_columns) {
        fmt::print(stderr, "sunaba: {}: the column {} is not used\n", *name, excerpt(column));
    }
    return PointerTrack(std::move(file.events));
}

/// With no pointer file, a loop is the idle pointer's path, once round.
Scene scene_for(const SceneOptions& scene_options, const RunOptions& options) {
    Scene scene = scene_options.load();
    if (options.video && options.ticks == 0) throw InputError("a video needs --ticks of 1 or more");
    if (!options.loops) return scene;
    if (options.ticks < 1 || options.ticks == endless)
        throw InputError("--loop needs --ticks, as the loop's length");
    if (scene.kind() == Kind::three_balls)
        throw InputError("--loop needs a scene that repeats, and the three balls never do");
    scene.set("live.idle_seconds", options.pointer ? -1.0 : 0.0);
    if (!options.pointer)
        scene.set("live.idle_period",
                  static_cast<double>(options.ticks) / static_cast<double>(tick_rate(scene)));
    return scene;
}

/// The largest step in any channel, with colour weighed by its alpha.
int difference_between(const Image& a, const Image& b) {
    const auto level = [](const Image& image, std::size_t at) {
        return at % 4 == 3 ? image.rgba[at] : image.rgba[at] * image.rgba[at | 3U] / 255;
    };
    int largest = 0;
    for (std::size_t at = 0; at < a.rgba.size(); ++at)
        largest = std::max(largest, std::abs(level(a, at) - level(b, at)));
    return largest;
}

/// One `sunaba run`. It counts its own ticks, since a reset over OSC puts the session's back.
class Run {
public:
    Run(Gpu& gpu, const Scene& scene, const RunOptions& options, PointerTrack track, const LiveOptions& live)
        : gpu_(&gpu),
          options_(&options),
          session_(gpu, scene),
          track_(std::move(track)),
          live_(live),
          picture_(gpu.device, "picture"),
          size_(options.size.value_or(session_.natural_size())) {
        if (options.image || options.loops) picture_.resize(size_);
        if (options.video) film_.emplace(gpu, *options.video, size_, scene);
        if (options.loops && film_ && options.ticks * film_->fps() % tick_rate(scene) != 0)
            throw InputError(fmt::format("--loop: {} ticks are no whole number of frames at {} a second",
                                         options.ticks, film_->fps()));
    }

    /// Goes round the loop until it ends on the picture that it began with.
    void run_in() {
        constexpr int most_rounds = 100;
        constexpr int unseen_step = 3;  // of 255
        const auto picture = [this] {
            session_.render(picture_);
            return picture_.read();
        };
        int difference = 0;
        Image seam = picture();
        for (int round = 1; round <= most_rounds; ++round) {
            for (std::int64_t tick = 0; tick < options_->ticks; ++tick) {
                if (stop_requested()) throw Error("stopped before the loop had closed");
                if (session_.scene().real("view.trails") > 0) session_.render(picture_);
                step(tick);
            }
            track_.rewind();
            const Image last = std::exchange(seam, picture());
            difference = difference_between(last, seam);
            // In the first round, the pointer has not yet come from the loop's end.
            if (round > 1 && difference <= unseen_step)
                return fmt::print(stderr, "sunaba: the loop closed after {} rounds\n", round);
        }
        throw Error(
            fmt::format("the loop does not close: after {} rounds its ends still differ by {} of 255. It "
                        "needs sand that flows back, "
                        "and a length in which any list of shapes goes round",
                        most_rounds, difference));
    }

    void play(RunOutputs& outputs) {
        const Stage stage{[this]() -> const Scene& { return session_.scene(); },
                          [this](const Input& input) { session_.apply(input); },
                          [&](const BuiltInScene& built_in) { switch_to(built_in.scene, outputs); }};
        Progress progress(options_->ticks);
        for (std::int64_t tick = 0;; progress.reached(++tick)) {
            if (stop_requested() && !asked_to_finish() && !options_->is_paced)
                throw Error(fmt::format("stopped at tick {} of {}", tick, options_->ticks));
            const bool is_last = tick == options_->ticks || stop_requested();
            outputs.write_due(session_, picture_, tick, is_last);
            if (is_last && tick != options_->ticks) fmt::print(stderr, "sunaba: ended at tick {}\n", tick);
            if (is_last) break;
            if (film_) film_->shoot(session_);
            if (options_->is_paced) wait_for_tick();
            live_.receive(stage);
            step(tick);
        }
        const std::uint64_t hash = session_.hash();
        if (film_) film_->finish();
        outputs.finish();
        fmt::print(options_->video && options_->video->file == "-" ? stderr : stdout, "hash {:016x}\n", hash);
    }

private:
    void step(std::int64_t tick) {
        input_.pointers = track_.pointers_at(tick);
        live_.add_to(input_, session_, size_);
        session_.step(input_);
        if (session_.tick() % ticks_between_waits == 0) gpu_->device.gl.Finish();
    }

    /// Time that a slow machine has lost is not made up.
    void wait_for_tick() {
        std::this_thread::sleep_until(next_tick_);
        next_tick_ = std::max(next_tick_, Clock::now() - std::chrono::milliseconds(100)) +
                     std::chrono::nanoseconds(1'000'000'000 / tick_rate(session_.scene()));
    }

    void switch_to(Scene scene, const RunOutputs& outputs) {
        if (outputs.has_tables()) throw InputError("the run is writing a table of this scene");
        keep_room(session_.scene(), scene);
        session_ = Session(*gpu_, scene);
    }

    Gpu* gpu_;
    const RunOptions* options_;
    Session session_;
    PointerTrack track_;
    LiveInput live_;
    RenderTarget picture_;
    Extent size_;
    std::optional<Film> film_;
    Input input_;
    Clock::time_point next_tick_ = Clock::now();
};

}  // namespace

void run_headless(const SceneOptions& scene_options, const RunOptions& options) {
    const Scene scene = scene_for(scene_options, options);
    PointerTrack track = read_track(options.pointer);
    catch_stop_signals();
    RunOutputs outputs(scene_options, scene, options);

    const HeadlessContext context;
    Gpu gpu(HeadlessContext::get_proc_address);
    if (scene_options.shader_dir) gpu.use_shaders(read_shader_folder(to_path(*scene_options.shader_dir)));
    Run run(gpu, scene, options, std::move(track), scene_options.live);
    if (const auto warning = scene.kind() == Kind::world ? scale_warning(scene) : std::nullopt)
        fmt::print(stderr, "sunaba: {}\n", *warning);
    if (options.loops) run.run_in();
    run.play(outputs);
}

void render_preview() {
    const HeadlessContext context;
    Gpu gpu(HeadlessContext::get_proc_address);
    Session session(gpu, load_scene("sand"));
    while (session.tick() < demo_stroke_picture_tick) {
        session.step({.pointers = {demo_stroke(session.tick(), session.scene().pair("sand.size")).value()}});
    }
    RenderTarget picture(gpu.device, "picture");
    picture.resize(session.natural_size());
    session.render(picture);

    const std::filesystem::path path = cache_folder() / "preview.png";
    write_png(path, picture.read());
    fmt::print("{}\n", to_text(path));
}

}  // namespace sunaba
