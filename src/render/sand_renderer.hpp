#pragma once

#include "render/renderer.hpp"
#include "sim/sand/sand.hpp"

namespace sunaba {

/// For shaders/render/grain.vert.
[[nodiscard]] Object make_grain_attributes(Device& device, const Sand& sand);

/// Draws the normal view, the inverted ones and the inspector. A grain is an instanced quad, or a splat if
/// all are about a pixel wide.
class SandRenderer final : public Renderer {
public:
    SandRenderer(Gpu& gpu, const Sand& sand);

    void draw(const Scene& scene, const RenderTarget& target) override;
    void forget() override { untouched_is_drawn_ = false; }
    [[nodiscard]] Extent natural_size(const Scene& scene) const override;

private:
    [[nodiscard]] bool uses_splats(const Scene& scene, Extent size) const;
    void draw_grains(const Scene& scene, const RenderTarget& target, bool at_rest);
    void draw_subtraction(const Scene& scene, const RenderTarget& target);

    const Device* device_;
    const Sand* sand_;
    Buffer splats_;
    Object grain_attributes_;
    Object no_attributes_;
    Program grains_;
    Program inspector_;
    Program splat_, show_splats_;
    Program subtract_;
    RenderTarget untouched_;
    RenderTarget present_;
    bool untouched_is_drawn_ = false;
};

}  // namespace sunaba
