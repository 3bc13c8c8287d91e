#pragma once

#include "render/renderer.hpp"
#include "render/underlay.hpp"

namespace sunaba {

/// For shaders/render/grain.vert.
[[nodiscard]] Object make_grain_attributes(Device& device, const Sand& sand);

/// Draws the normal view, the inverted ones and the inspector. A grain is an instanced quad, or a splat if
/// all are about a pixel wide.
class SandRenderer final : public Renderer {
public:
    SandRenderer(Gpu& gpu, const Sand& sand);

    void draw(const Scene& scene, const RenderTarget& target) override;
    void draw_streaks(const Scene& scene, Gap gap, Buffer& places) override;
    void forget() override;
    [[nodiscard]] Extent natural_size(const Scene& scene) const override;

private:
    /// A program, and its variant for when the shape has just changed.
    struct Blending {
        Blending(Gpu& gpu, const ProgramDef& def) : plain(gpu, def), blend(gpu, def.with("BLEND")) {}
        LazyProgram plain, blend;
    };
    /// With the uniforms of shaders/render/grain.glsl set.
    [[nodiscard]] const Program& ready(const Blending& programs, const Scene& scene, Extent size,
                                       bool at_rest) const;
    [[nodiscard]] bool uses_splats(const Scene& scene, Extent size) const;
    void draw_grains(const Scene& scene, const RenderTarget& target, bool at_rest);
    void draw_subtraction(const Scene& scene, const RenderTarget& target);

    const Device* device_;
    const Sand* sand_;
    Buffer splats_, drawn_places_;
    Object grain_attributes_;
    Object no_attributes_;
    Blending grains_, inspector_, splat_, streaks_;
    LazyProgram show_splats_, subtract_, note_places_;
    Underlay underlay_;
    RenderTarget untouched_;
    RenderTarget present_;
    bool untouched_is_drawn_ = false;
};

}  // namespace sunaba
