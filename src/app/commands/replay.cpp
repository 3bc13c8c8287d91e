#include "session/replay.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "app/commands/progress.hpp"
#include "app/commands/run_outputs.hpp"
#include "core/parameter_table.hpp"
#include "files/text_file.hpp"
#include "gpu/hazards.hpp"
#include "platform/headless_context.hpp"
#include "platform/system.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

void warn(const std::string& message) {
    fmt::print(stderr, "sunaba: {}\n", message);
}

/// What decides the columns of its tables.
std::pair<Kind, bool> form_of(const Scene& scene) {
    return {scene.kind(), scene.things().variants.empty()};
}

std::int64_t last_tick_of(const ReplayOptions& options, const RecordingReader& recording) {
    const std::int64_t last = options.to.value_or(recording.ticks());
    if (std::max(options.from, last) > recording.ticks())
        throw InputError(fmt::format("{} ends at tick {}, so it has no tick {}", options.file,
                                     recording.ticks(), std::max(options.from, last)));
    if (options.from > last) throw InputError("--from must not be after --to");
    return last;
}

/// Whether the picture of so many ticks ago may still show as a trail. None outlasts twice its time, and the
/// recording may yet make that the longest there is.
bool leaves_trail(const Scene& scene, std::int64_t ticks_ago) {
    const Key trails("view.trails");
    return scene.real(trails) > 0 &&
           static_cast<double>(ticks_ago) <= 2 * trails->range.high * static_cast<double>(tick_rate(scene));
}

}  // namespace

void replay_recording(const SceneOptions& scene_options, const ReplayOptions& options, RunOptions run) {
    check_names(run);
    std::ranges::for_each(scene_options.settings, check_setting);
    const std::optional<ShaderFiles> shaders = scene_options.load_shaders();
    RecordingReader recording(to_path(options.file));
    run.ticks = last_tick_of(options, recording);
    if (run.video && run.ticks == options.from) throw InputError("a video needs a range of 1 tick or more");

    if (run.every > 0 && run.ticks / run.every * run.every < options.from)
        throw InputError(
            fmt::format("--every {} falls on no tick from {} to {}", run.every, options.from, run.ticks));

    const HeadlessContext context(scene_options.device);
    Gpu gpu(HeadlessContext::get_proc_address);
    std::optional<Hazards> hazards;
    if (scene_options.checks_hazards) hazards.emplace(gpu.device);
    if (shaders) gpu.use_shaders(*shaders);
    Replay replay(gpu, std::move(recording), scene_options.settings, warn);
    // Only now, since nothing would ask about them while a long recording is looked through.
    catch_stop_signals();
    Progress progress(run.ticks);
    const auto advance = [&] {
        if (stop_requested() && (replay.tick() < options.from || !asked_to_finish()))
            throw Error(fmt::format("stopped at tick {} of {}", replay.tick(), run.ticks));
        replay.advance();
        progress.reached(replay.tick());
    };
    Session& session = replay.session();
    session.keep_records(run.contacts.has_value());
    for (RenderTarget unseen(gpu.device, "picture"); replay.tick() < options.from; advance()) {
        if (!(run.image || run.video) || !leaves_trail(session.scene_of(0), options.from - replay.tick()))
            continue;
        unseen.resize(run.size.value_or(session.natural_size()));
        session.catch_up();
        session.render(unseen);
    }

    SceneOptions sources = scene_options;
    sources.scene = options.file;
    check_outputs(sources, session.scene(), run);
    RunOutputs outputs(sources, run);
    outputs.start(gpu, session);
    std::uint64_t hash = 0;
    try {
        for (const std::pair form = form_of(session.scene());; advance()) {
            if (outputs.has_tables() && form_of(session.scene()) != form)
                throw InputError(
                    fmt::format("{} changes its kind of scene at tick {}, and a table holds one kind; choose "
                                "a range with --from and --to",
                                options.file, replay.tick()));
            const bool is_last = replay.tick() == run.ticks || asked_to_finish();
            outputs.write_due(session, replay.tick(), is_last);
            if (is_last) break;
        }
        hash = session.hash();
    } catch (const Breakdown& breakdown) {
        // A take may well end so, and what came before is worth having.
        outputs.finish();
        throw Error(fmt::format("at tick {}, {}", replay.tick(), breakdown.what()));
    }
    if (replay.tick() != run.ticks) warn(fmt::format("ended at tick {}", replay.tick()));
    for (const std::string& setting : replay.unused_settings())
        warn(fmt::format("no scene that played has the key of --set {}", setting));
    outputs.finish();
    outputs.print_hash(hash);
    if (replay.has_failed()) throw Error(fmt::format("{} did not repeat", options.file));
}

}  // namespace sunaba
