// Whole frames: a step, which for the sand is under a fast stroke, and its picture.
#include <memory>

#include <fmt/format.h>

#include "app/bench/benchmarks.hpp"
#include "core/parameter_table.hpp"
#include "files/scene_reader.hpp"
#include "render/field_view.hpp"
#include "render/sand_renderer.hpp"
#include "session/session.hpp"

namespace sunaba {
namespace {

constexpr Extent frame_size{1280, 720};

std::function<void()> frames_of(Gpu& gpu, const Scene& scene, const RenderTarget& picture) {
    return [session = std::make_shared<Session>(gpu, scene), &picture] {
        session->step({.pointers = {fast_stroke(session->tick())}});
        session->render(picture);
    };
}

Section default_scene(Gpu& gpu, const RenderTarget& picture) {
    const Scene scene = load_scene("sand");
    Sand sand(gpu, nullptr);
    start_bare(sand, scene);
    const Object attributes = make_grain_attributes(gpu.device, sand);
    const Program flat(gpu, {.name = "flat quads",
                             .files = {"render/grain.vert", "bench/flat.frag"},
                             .buffers = {&sand.strokes(), &sand.former_looks()},
                             .attributes = {&sand.grains(), &sand.offsets()}});
    const FieldView view(scene, frame_size);
    flat.set("pixels_per_unit", view.pixels_per_unit());
    flat.set("canvas_pixels", view.canvas());
    const auto draw_bare = [&] {
        picture.clear(glm::vec4(0));
        flat.draw_quads(scene, attributes, sand.count());
    };
    const std::vector<Work> works{
        {"a bare draw of its quads", draw_bare},
        {"whole frame", frames_of(gpu, scene, picture), Target{1.2}},
        {"whole frame, inverted", frames_of(gpu, load_scene("sand-inverted"), picture), Target{1.5}}};
    return {"frames of the default scene, 1280 x 720", compare(gpu.device, works, 21),
            passes_of(gpu, works[2].run, 21)};
}

Section fine_sand(Gpu& gpu, const RenderTarget& picture, std::int64_t count, bool also_quads) {
    Scene scene = load_scene("sand");
    scene.set("sand.count", count);
    std::vector<Work> works{{"whole frame", frames_of(gpu, scene, picture)}};
    scene.set("view.grains", std::string("quads"));
    if (also_quads)
        works.push_back({"whole frame, as quads", frames_of(gpu, scene, picture), Target{8, true}});
    return {fmt::format("frames of {} grains, 1280 x 720", count), compare(gpu.device, works, 11),
            passes_of(gpu, works[0].run, 11)};
}

Section shaded_pile(Gpu& gpu, const RenderTarget& picture) {
    const auto frames_with = [&](bool shades) -> std::function<void()> {
        const Scene scene =
            edited(load_scene("pile-3d"), {{"view.shadows", shades}, {"view.occlusion", shades}});
        return [session = std::make_shared<Session>(gpu, scene), &picture] {
            session->step({});
            session->render(picture);
        };
    };
    const std::vector<Work> works{{"whole frame", frames_with(false)},
                                  {"with shadows and occlusion", frames_with(true), Target{2}}};
    return {"frames of pile-3d, 1280 x 720", compare(gpu.device, works, 11),
            passes_of(gpu, works[1].run, 11)};
}

}  // namespace

Sections bench_frames(Gpu& gpu) {
    RenderTarget picture(gpu.device, "picture");
    picture.resize(frame_size);
    return {
        default_scene(gpu, picture), fine_sand(gpu, picture, 1'000'000, true),
        fine_sand(gpu, picture, std::min<std::int64_t>(8'000'000, Sand::max_count(gpu.device.limits)), false),
        shaded_pile(gpu, picture)};
}

}  // namespace sunaba
