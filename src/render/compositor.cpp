#include "render/compositor.hpp"

#include <cmath>

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"

namespace sunaba {

Compositor::Passes::Passes(Gpu& gpu)
    : no_attributes(gpu.device, GL_VERTEX_ARRAY, "no attributes"),
      backdrop(gpu, {.name = "background", .files = {"render/screen.vert", "render/backdrop.frag"}}),
      trail(gpu, {.name = "trails", .files = {"render/screen.vert", "render/trail.frag"}}) {}

Compositor::Sheet& Compositor::sheet_for(Extent size) {
    if (!passes_) passes_.emplace(*gpu_);
    const auto found = std::ranges::find(sheets_, size, &Sheet::size);
    if (found != sheets_.end()) {
        sheets_.splice(sheets_.begin(), sheets_, found);
        return sheets_.front();
    }
    // One for the window, and one for a video.
    if (sheets_.size() == 2) sheets_.pop_back();
    Device& device = gpu_->device;
    return sheets_.emplace_front(Sheet{{device, "background"},
                                       {device, "layer"},
                                       {device, "trails"},
                                       {device, "trails"},
                                       {device, "drawn_places", 0, GL_RG32F},
                                       size});
}

void Compositor::draw_backdrop(const Scene& scene, Sheet& sheet) const {
    RenderTarget picture(gpu_->device, "background picture");
    picture.load(sheet.background->image());
    sheet.backdrop.resize(sheet.size);
    sheet.backdrop.clear(glm::vec4(0));
    picture.bind_as_texture(0);
    passes_->backdrop.set("canvas_pixels", glm::vec2(sheet.size.width, sheet.size.height));
    passes_->backdrop.draw_quads(scene, passes_->no_attributes, 1);
}

void Compositor::merge(const Scene& scene, const RenderTarget& present, const RenderTarget& past, double kept,
                       const RenderTarget& onto) const {
    onto.bind();
    present.bind_as_texture(0);
    past.bind_as_texture(1);
    passes_->trail.set("kept", static_cast<float>(kept));
    passes_->trail.draw_quads(scene, passes_->no_attributes, 1);
}

void Compositor::draw(const Scene& scene, Renderer& renderer,
                      const std::shared_ptr<const Stencil>& background, std::int64_t tick,
                      const RenderTarget& target) {
    target.clear(background_colour(scene));
    const bool has_trails = scene.real("view.trails") > 0;
    const bool glows = scene.real("view.glow") > 0;
    if (!background && !has_trails && !glows) {
        sheets_.clear();
        return renderer.draw(scene, target);
    }
    Sheet& sheet = sheet_for(target.size());
    if (std::exchange(sheet.background, background) != background && background) draw_backdrop(scene, sheet);
    if (background) merge(scene, sheet.backdrop, sheet.backdrop, 1, target);

    // The background does not glow, so all else goes on a layer first.
    if (glows) {
        sheet.spare.resize(sheet.size);
        sheet.spare.clear(glm::vec4(0));
    }
    if (has_trails) {
        draw_trails(scene, renderer, tick, sheet);
        if (glows) sheet.spare.clear(glm::vec4(0));
        merge(scene, sheet.present, sheet.past, 1, glows ? sheet.spare : target);
    } else {
        sheet.tick.reset();
        renderer.draw(scene, glows ? sheet.spare : target);
    }
    if (!glows) return;
    merge(scene, sheet.spare, sheet.spare, 1, target);
    (glow_ ? *glow_ : glow_.emplace(*gpu_)).add(scene, sheet.spare, sheet.glow_levels, target);
}

void Compositor::draw_trails(const Scene& scene, Renderer& renderer, std::int64_t tick, Sheet& sheet) const {
    for (RenderTarget* layer : {&sheet.present, &sheet.past, &sheet.spare}) layer->resize(sheet.size);
    if (sheet.tick != tick) {
        const std::int64_t ticks = sheet.tick && *sheet.tick < tick ? tick - *sheet.tick : 0;
        // A trail is down to a twentieth when its time is up.
        const double kept =
            std::pow(0.05, static_cast<double>(ticks) * tick_seconds(scene) / scene.real("view.trails"));
        sheet.spare.clear(glm::vec4(0));
        if (ticks > 0) merge(scene, sheet.present, sheet.past, kept, sheet.spare);
        renderer.draw_streaks(scene, {sheet.size, ticks, static_cast<float>(kept)}, sheet.drawn_places);
        std::swap(sheet.past, sheet.spare);
        sheet.tick = tick;
    }
    sheet.present.clear(glm::vec4(0));
    renderer.draw(scene, sheet.present);
}

}  // namespace sunaba
