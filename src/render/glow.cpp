#include "render/glow.hpp"

#include "core/parameter_table.hpp"

namespace sunaba {

Glow::Glow(Gpu& gpu)
    : device_(&gpu.device),
      no_attributes_(gpu.device, GL_VERTEX_ARRAY, "no attributes"),
      bright_(gpu,
              {.name = "glow", .files = {"render/screen.vert", "render/glow.frag"}, .switches = {"BRIGHT"}}),
      soften_(gpu, {.name = "glow", .files = {"render/screen.vert", "render/glow.frag"}}) {}

// The picture is halved again and again. On the way back up, each level adds its own width of halo.
void Glow::add(const Scene& scene, const RenderTarget& layer, std::vector<RenderTarget>& levels,
               const RenderTarget& target) const {
    constexpr int summed_levels = 5;
    constexpr int smallest_side = 12;
    const Extent size = layer.size();
    const int shorter = std::min(size.width, size.height);
    int count = summed_levels;
    while (shorter >> count >= 2 * smallest_side) ++count;
    while (std::ssize(levels) < count) levels.emplace_back(*device_, "glow", RenderTarget::Holds::light);

    const auto pass = [&](const Program& program, const RenderTarget& source, float reach, double gain) {
        source.bind_as_texture(0);
        program.set("reach", reach);
        program.set("gain", static_cast<float>(gain));
        program.draw_quads(scene, no_attributes_, 1);
    };
    const RenderTarget* last = &layer;
    for (int level = 0; level < count; ++level) {
        RenderTarget& next = levels[static_cast<std::size_t>(level)];
        const auto side = [&](int pixels) {
            return std::clamp((smallest_side << (count - 1 - level)) * pixels / shorter, 1, pixels);
        };
        next.resize({side(size.width), side(size.height)});
        next.clear(glm::vec4(0));
        pass(level == 0 ? bright_ : soften_, *last, 0.9F, level == 0 ? 1.0 / summed_levels : 1);
        last = &next;
    }
    for (int level = count - 2; level >= count - summed_levels; --level) {
        const RenderTarget& next = levels[static_cast<std::size_t>(level)];
        next.bind();
        device_->gl.BlendFunci(0, GL_ONE, GL_ONE);
        pass(soften_, *std::exchange(last, &next), 0.75F, 1);
    }
    target.bind();
    // As two lamps on a screen, so that it never burns out.
    device_->gl.BlendFunci(0, GL_ONE, GL_ONE_MINUS_SRC_COLOR);
    pass(soften_, *last, 0.5F, scene.real("view.glow"));
}

}  // namespace sunaba
