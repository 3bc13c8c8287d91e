#include <cstdio>
#include <thread>

#include <fmt/format.h>

#include "app/commands/arguments.hpp"
#include "app/commands/commands.hpp"
#include "app/commands/loop.hpp"
#include "app/commands/progress.hpp"
#include "app/commands/read_pictures.hpp"
#include "app/commands/run_outputs.hpp"
#include "core/demo_stroke.hpp"
#include "core/parameter_table.hpp"
#include "core/shapes.hpp"
#include "core/text.hpp"
#include "core/world_scene.hpp"
#include "files/png_file.hpp"
#include "files/pointer_file.hpp"
#include "files/text_file.hpp"
#include "gpu/hazards.hpp"
#include "platform/headless_context.hpp"
#include "platform/system.hpp"
#include "session/session_recorder.hpp"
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

void check_loop_fits(const Track& track, std::int64_t ticks, std::int64_t rate) {
    if (track.keyframes.size() == 1) return;
    if (!track.loops)
        throw InputError(fmt::format("--loop: the keyframes of {} need loop = true", track.key));
    const double length = track.keyframes.back().seconds * static_cast<double>(rate);
    if (std::abs(std::remainder(static_cast<double>(ticks), length)) > 1e-3)
        throw InputError(fmt::format(
            "--loop: the keyframes of {} go round in {:g} ticks, so --ticks must be a multiple of that",
            track.key, length));
}

/// With no pointer file, a loop is the idle pointer's path, once round.
Scene scene_for(const SceneOptions& scene_options, const RunOptions& options) {
    Scene scene = scene_options.load();
    if (options.video && options.ticks == 0) throw InputError("a video needs --ticks of 1 or more");
    if (!options.loops) return scene;
    if (options.ticks == endless || options.ticks * 10 < tick_rate(scene))
        throw InputError("--loop needs --ticks, as the loop's length, of a tenth of a second or more");
    if (const std::int64_t round = ticks_round_list(scene); round > 0 && options.ticks % round != 0)
        throw InputError(fmt::format(
            "--loop: the list of shapes goes round in {} ticks, so --ticks must be a multiple of that",
            round));
    for (const Track& track : scene.score().tracks) check_loop_fits(track, options.ticks, tick_rate(scene));
    if (scene_options.live.osc || scene_options.live.tuio || scene_options.live.silhouette ||
        scene_options.live.midi || scene_options.live.audio)
        throw InputError("--loop takes no live input, since that does not repeat");
    if (scene_options.record)
        throw InputError("--loop takes no --record, since it mends the run to close it");
    if (scene.kind() == Kind::three_balls)
        throw InputError("--loop needs a scene that repeats, and the three balls never do");
    if (const FrameRate fps = options.video ? checked_fps(*options.video) : FrameRate{0};
        options.ticks % (tick_rate(scene) * fps.seconds) * fps.frames % (tick_rate(scene) * fps.seconds) != 0)
        throw InputError(fmt::format("--loop: {} ticks are no whole number of frames at {:.5g} a second",
                                     options.ticks, fps.per_second()));
    scene.set("live.idle_seconds", options.pointer ? -1.0 : 0.0);
    if (!options.pointer)
        scene.set("live.idle_period",
                  static_cast<double>(options.ticks) / static_cast<double>(tick_rate(scene)));
    return scene;
}

/// All that a run reads. It is gathered before a driver is looked for, so that a bad argument is told first.
struct Inputs {
    Inputs(const SceneOptions& scene_options, const Scene& scene, const RunOptions& options)
        : track(read_track(options.pointer)),
          pictures(read_pictures(scene)),
          shaders(scene_options.load_shaders()),
          live(scene_options.live) {}

    PointerTrack track;
    ScenePictures pictures;
    std::optional<ShaderFiles> shaders;
    LiveInput live;
};

/// One `sunaba run`. It counts its own ticks, since a reset over OSC puts the session's back.
class Run {
public:
    Run(Gpu& gpu, const SceneOptions& scene_options, const Scene& scene, const RunOptions& options,
        Inputs& inputs)
        : gpu_(&gpu),
          options_(&options),
          track_(std::move(inputs.track)),
          outputs_(scene_options, options),
          session_(gpu, scene, inputs.pictures),
          live_(&inputs.live) {
        outputs_.start(gpu, session_);
        const auto tell = [](const std::string& words) {
            static_cast<void>(std::fprintf(stderr, "sunaba: %s\n", words.c_str()));
        };
        if (scene_options.record) recorder_.emplace(to_path(*scene_options.record), gpu, session_, tell);
    }

    void run_in() {
        const auto step_round = [this](std::int64_t tick) {
            step(tick);
            if (tick + 1 == options_->ticks) track_.rewind();
        };
        RenderTarget target(gpu_->device, "picture");
        target.resize(outputs_.size());
        const auto draw = [&] {
            session_.catch_up();
            session_.render(target);
        };
        const auto picture = [&] {
            draw();
            return target.read();
        };
        loop_.emplace(session_, options_->ticks, Loop::Player{step_round, draw, picture});
    }

    void play() {
        std::uint64_t hash = 0;
        try {
            run_ticks();
            hash = session_.hash();
            if (recorder_) recorder_->finish(session_);
        } catch (const Error&) {
            // A live take cannot be run again, so what there is of it is kept.
            if (options_->is_paced) salvage();
            throw;
        }
        outputs_.finish();
        outputs_.print_hash(hash);
    }

private:
    void salvage() {
        const auto attempt = [](const auto& finish) {
            try {
                finish();
            } catch (const Error&) {
                // The first failure is the one to tell.
            }
        };
        attempt([this] { outputs_.finish(); });
        if (recorder_) attempt([this] { recorder_->finish(session_); });
    }

    void run_ticks() {
        const Stage stage{[this]() -> const Scene& { return session_.scene(); },
                          [this](const Input& input) {
                              perform({Change::Type::apply, input});
                          },
                          [this](const BuiltInScene& built_in) { switch_to(built_in.scene); }};
        Progress progress(options_->ticks);
        for (std::int64_t tick = 0;; progress.reached(++tick)) {
            if (stop_requested() && !asked_to_finish() && !options_->is_paced)
                throw Error(fmt::format("stopped at tick {} of {}", tick, options_->ticks));
            const bool is_last = tick == options_->ticks || stop_requested();
            const auto write = [&] { outputs_.write_due(session_, tick, is_last); };
            loop_ ? loop_->at(tick, write) : write();
            if (is_last && tick != options_->ticks) fmt::print(stderr, "sunaba: ended at tick {}\n", tick);
            if (is_last) break;
            if (options_->is_paced) wait_for_tick();
            live_->receive(stage);
            step(tick);
        }
    }

    void step(std::int64_t tick) {
        step_.input.pointers = track_.pointers_at(tick);
        live_->add_to(step_.input, session_, outputs_.size());
        perform(step_);
        if (session_.tick() % ticks_between_waits == 0) gpu_->device.gl.Finish();
    }

    void perform(const Change& change) {
        session_.take(change, {});
        if (recorder_) recorder_->note(change, session_);
    }

    /// Time that a slow machine has lost is not made up.
    void wait_for_tick() {
        std::this_thread::sleep_until(next_tick_);
        next_tick_ = std::max(next_tick_, Clock::now() - std::chrono::milliseconds(100)) +
                     std::chrono::nanoseconds(1'000'000'000 / tick_rate(session_.scene()));
    }

    void switch_to(Scene scene) {
        if (outputs_.has_tables()) throw InputError("the run is writing a table of this scene");
        keep_room(session_.scene(), scene);
        perform({.type = Change::Type::open, .scene = std::make_shared<Scene>(scene)});
    }

    Gpu* gpu_;
    const RunOptions* options_;
    PointerTrack track_;
    RunOutputs outputs_;
    Session session_;
    LiveInput* live_;
    std::optional<SessionRecorder> recorder_;
    std::optional<Loop> loop_;
    Change step_;
    Clock::time_point next_tick_ = Clock::now();
};

}  // namespace

void run_headless(const SceneOptions& scene_options, const RunOptions& options) {
    const Scene scene = scene_for(scene_options, options);
    if (scene.kind() == Kind::world) check_combinations(scene);
    check_outputs(scene_options, scene, options);
    catch_stop_signals();
    Inputs inputs(scene_options, scene, options);

    const HeadlessContext context(scene_options.device);
    Gpu gpu(HeadlessContext::get_proc_address);
    std::optional<Hazards> hazards;
    if (scene_options.checks_hazards) hazards.emplace(gpu.device);
    if (inputs.shaders) gpu.use_shaders(*inputs.shaders);
    Run run(gpu, scene_options, scene, options, inputs);
    if (const auto warning = scene.kind() == Kind::world ? scale_warning(scene) : std::nullopt)
        fmt::print(stderr, "sunaba: {}\n", *warning);
    if (options.loops) run.run_in();
    run.play();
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
