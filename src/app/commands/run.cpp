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

}  // namespace

void run_headless(const SceneOptions& scene_options, const RunOptions& options) {
    const Scene scene = scene_options.load();
    const Extent size = options.size ? parse_size(*options.size) : Extent{};
    PointerTrack track = read_track(options.pointer);
    catch_stop_signals();
    RunOutputs outputs(scene_options, scene, options);

    const HeadlessContext context;
    Gpu gpu(HeadlessContext::get_proc_address);
    if (scene_options.shader_dir) gpu.use_shaders(read_shader_folder(to_path(*scene_options.shader_dir)));
    Session session(gpu, scene);
    if (const auto warning = scene.kind() == Kind::world ? scale_warning(scene) : std::nullopt)
        fmt::print(stderr, "sunaba: {}\n", *warning);
    RenderTarget picture(gpu.device, "picture");
    if (options.image) picture.resize(options.size ? size : session.natural_size());

    outputs.write_due(session, picture);
    Input input;
    for (Progress progress(options.ticks); session.tick() < options.ticks; progress.reached(session.tick())) {
        if (stop_requested())
            throw Error(fmt::format("stopped at tick {} of {}", session.tick(), options.ticks));
        input.pointers = track.pointers_at(session.tick());
        session.step(input);
        outputs.write_due(session, picture);
        if (session.tick() % ticks_between_waits == 0) gpu.device.gl.Finish();
    }
    const std::uint64_t hash = session.hash();
    outputs.finish();
    fmt::print("hash {:016x}\n", hash);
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
