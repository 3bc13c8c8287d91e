#include "render/sand_renderer.hpp"

#include <cmath>

#include "core/parameter_table.hpp"
#include "render/field_view.hpp"
#include "render/stage_legend.hpp"

namespace sunaba {
namespace {

constexpr std::size_t splat_bytes = 16;
/// A larger grain is lit, and is wider than a splat.
constexpr float widest_splat_pixels = 0.75F;
/// Splats cost a pass over the picture, and grains that lie further apart would be seen to jump from pixel to
/// pixel.
constexpr std::size_t most_pixels_per_splat = 8;

}  // namespace

// OpenGL 4.3 promises no storage blocks in a vertex shader, so the same buffers are bound as attributes.
Object make_grain_attributes(Device& device, const Sand& sand) {
    using layout::Grain;
    const GladGLContext& gl = device.gl;
    Object vertex_array(device, GL_VERTEX_ARRAY, "grain attributes");
    constexpr GLuint grains = 0;
    constexpr GLuint offsets = 1;
    gl.BindVertexBuffer(grains, sand.grains().name(), 0, sizeof(Grain));
    gl.BindVertexBuffer(offsets, sand.offsets().name(), 0, sizeof(glm::vec2));

    GLuint location = 0;
    const auto add = [&](GLuint buffer, GLint components, GLenum type, GLuint offset) {
        gl.EnableVertexAttribArray(location);
        gl.VertexAttribFormat(location, components, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, offset);
        gl.VertexAttribBinding(location++, buffer);
        gl.VertexBindingDivisor(buffer, 1);
    };
    add(grains, 2, GL_FLOAT, offsetof(Grain, rest));
    add(grains, 1, GL_FLOAT, offsetof(Grain, radius));
    add(grains, 4, GL_UNSIGNED_BYTE, offsetof(Grain, colour));
    add(offsets, 2, GL_FLOAT, 0);
    return vertex_array;
}

SandRenderer::SandRenderer(Gpu& gpu, const Sand& sand)
    : device_(&gpu.device),
      sand_(&sand),
      splats_(gpu.device, "splats", splat_bytes, GL_RGBA32UI),
      drawn_places_(gpu.device, "drawn_places", 0, GL_RG32F),
      grain_attributes_(make_grain_attributes(gpu.device, sand)),
      no_attributes_(gpu.device, GL_VERTEX_ARRAY, "no attributes"),
      grains_(gpu, {.name = "draw grains",
                    .files = {"render/grain.vert", "render/grain.frag"},
                    .buffers = {&sand.strokes(), &sand.former_looks()},
                    .attributes = {&sand.grains(), &sand.offsets()}}),
      inspector_(gpu, {.name = "draw grains",
                       .files = {"render/grain.vert", "render/grain.frag"},
                       .buffers = {&sand.strokes(), &sand.former_looks()},
                       .switches = {"INSPECT"},
                       .attributes = {&sand.grains(), &sand.offsets()}}),
      splat_(gpu, {.name = "splat grains",
                   .files = {"render/splat.comp"},
                   .buffers = {&sand.grains(), &sand.offsets(), &sand.former_looks(), &splats_}}),
      streaks_(gpu, {.name = "trails",
                     .files = {"render/grain_streak.vert", "render/streak.frag"},
                     .buffers = {&sand.grains(), &sand.offsets(), &sand.former_looks(), &drawn_places_}}),
      show_splats_(gpu, {.name = "draw splats",
                         .files = {"render/screen.vert", "render/splat.frag"},
                         .buffers = {&splats_}}),
      subtract_(gpu, {.name = "subtract", .files = {"render/screen.vert", "render/subtract.frag"}}),
      note_places_(gpu, {.name = "trails",
                         .files = {"render/note_places.comp"},
                         .buffers = {&sand.grains(), &sand.offsets(), &drawn_places_}}),
      underlay_(gpu, sand),
      untouched_(gpu.device, "picture of the untouched sand"),
      present_(gpu.device, "picture of the present sand") {}

void SandRenderer::draw(const Scene& scene, const RenderTarget& target) {
    if (shows_subtraction(scene)) {
        draw_subtraction(scene, target);
    } else {
        if (!stage_legend(scene)) underlay_.draw(scene, target);
        draw_grains(scene, target, false);
    }
}

void SandRenderer::forget() {
    untouched_is_drawn_ = false;
    underlay_.forget();
}

const Program& SandRenderer::ready(const Blending& programs, const Scene& scene, Extent size,
                                   bool at_rest) const {
    const Program& program = sand_->former_share() > 0 && !at_rest ? *programs.blend : *programs.plain;
    const FieldView view(scene, size);
    set_ramp(program, ramp_of(scene.text("sand.palette")));
    program.set("former_share", sand_->former_share());
    program.set("pixels_per_unit", view.pixels_per_unit());
    program.set("canvas_pixels", view.canvas());
    program.set("at_rest", at_rest);
    return program;
}

void SandRenderer::draw_streaks(const Scene& scene, Gap gap, Buffer& places) {
    // Splats lie so close that they leave no beads.
    if (shows_subtraction(scene) || stage_legend(scene) || uses_splats(scene, gap.size))
        return places.resize(0);
    std::swap(places, drawn_places_);
    if (gap.ticks > 0 && drawn_places_.size() == sand_->offsets().size()) {
        const Program& program = ready(streaks_, scene, gap.size, false);
        program.set("kept", gap.kept);
        program.draw_quads(scene, no_attributes_, sand_->count());
    }
    drawn_places_.resize(sand_->offsets().size());
    note_places_->dispatch(scene, sand_->count());
    std::swap(places, drawn_places_);
}

bool SandRenderer::uses_splats(const Scene& scene, Extent size) const {
    const std::size_t pixels = static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height);
    const DeviceLimits& limits = device_->limits;
    if (stage_legend(scene) || pixels * splat_bytes > static_cast<std::size_t>(limits.storage_block_bytes) ||
        pixels > static_cast<std::size_t>(limits.buffer_texels))
        return false;
    if (scene.text("view.grains") != "auto") return scene.text("view.grains") == "splats";
    return sand_->widest_grain() * FieldView(scene, size).pixels_per_unit() <= widest_splat_pixels &&
           pixels <= most_pixels_per_splat * sand_->count();
}

void SandRenderer::draw_grains(const Scene& scene, const RenderTarget& target, bool at_rest) {
    const std::optional<StageLegend> legend = stage_legend(scene);
    const bool splats = uses_splats(scene, target.size());
    const Program& program = ready(splats   ? splat_
                                   : legend ? inspector_
                                            : grains_,
                                   scene, target.size(), at_rest);
    if (legend) {
        set_ramp(program, legend->colours);
        program.set("legend_range", glm::vec2(legend->range.low, legend->range.high));
        program.set("zero_colour", unpack_colour(StageLegend::zero_colour));
        program.set("stroke_count", sand_->stroke_count());
    }
    target.bind();
    if (!splats) return program.draw_quads(scene, grain_attributes_, sand_->count());

    // It only grows, since a window and its video may take turns.
    splats_.resize(std::max(
        splats_.size(), splat_bytes * static_cast<std::size_t>(target.size().width * target.size().height)));
    splats_.fill_with_zeros();
    program.dispatch(scene, sand_->count());
    show_splats_->set("canvas_pixels", FieldView(scene, target.size()).canvas());
    show_splats_->draw_quads(scene, no_attributes_, 1);
}

void SandRenderer::draw_subtraction(const Scene& scene, const RenderTarget& target) {
    const auto draw_over_black = [&](RenderTarget& picture, bool at_rest) {
        picture.resize(target.size());
        picture.clear(glm::vec4(0));
        draw_grains(scene, picture, at_rest);
    };
    if (!untouched_is_drawn_ || untouched_.size() != target.size()) draw_over_black(untouched_, true);
    untouched_is_drawn_ = true;
    draw_over_black(present_, false);

    target.bind();
    untouched_.bind_as_texture(0);
    present_.bind_as_texture(1);
    subtract_->draw_quads(scene, no_attributes_, 1);
}

Extent SandRenderer::natural_size(const Scene& scene) const {
    constexpr double longer_side_pixels = 1024;
    const auto [width, height] = scene.pair("sand.size");
    const double scale = longer_side_pixels / std::max(width, height);
    const auto pixels = [scale](double side) {
        return std::max(1, static_cast<int>(std::lround(side * scale)));
    };
    return {pixels(width), pixels(height)};
}

}  // namespace sunaba
