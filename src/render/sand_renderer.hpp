#pragma once

#include "render/renderer.hpp"
#include "sim/sand/sand.hpp"

namespace sunaba {

/// One instanced quad for each grain, in the normal view, the inverted ones and the inspector.
class SandRenderer final : public Renderer {
public:
    SandRenderer(Gpu& gpu, const Sand& sand);

    void draw(const Scene& scene, const RenderTarget& target) override;
    void forget() override { untouched_is_drawn_ = false; }
    [[nodiscard]] Extent natural_size(const Scene& scene) const override;

private:
    void draw_grains(const Scene& scene, const RenderTarget& target, bool at_rest) const;
    void draw_subtraction(const Scene& scene, const RenderTarget& target);

    const Sand* sand_;
    Object grain_attributes_;
    Object no_attributes_;
    Program grains_;
    Program inspector_;
    Program subtract_;
    RenderTarget untouched_;
    RenderTarget present_;
    bool untouched_is_drawn_ = false;
};

}  // namespace sunaba
