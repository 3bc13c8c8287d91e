#pragma once

#include "render/link_renderer.hpp"
#include "render/liquid_renderer.hpp"
#include "render/renderer.hpp"
#include "render/rigid_renderer.hpp"
#include "render/shading.hpp"
#include "render/supersampler.hpp"
#include "sim/world/world.hpp"

namespace sunaba {

/// One instanced quad for each collider, each ball, and each line of the overlays.
class WorldRenderer final : public Renderer {
public:
    WorldRenderer(Gpu& gpu, const World& world);

    void draw(const Scene& scene, const RenderTarget& target) override;
    /// The things alone, with their depths in 3D, and no background, trail or overlay.
    void draw_from(const Scene& scene, const Camera& camera, const RenderTarget& target);
    void draw_streaks(const Scene& scene, Gap gap, Buffer& places) override;
    void forget() override {
        if (rigids_) rigids_->forget();
    }
    [[nodiscard]] Extent natural_size(const Scene& /*scene*/) const override { return {1280, 720}; }

private:
    void describe(const Program& program, const Scene& scene, Extent size) const;
    void describe(const Program& program, const Scene& scene, const Camera& camera) const;
    /// Those of shaders/render/ball_colour.glsl too.
    void describe_balls(const Program& program, const Scene& scene, const Camera& camera) const;
    void sum_pressures(const Scene& scene);
    void draw_shaded(const Scene& scene, const Camera& camera, const RenderTarget& target);
    void draw_things(const Scene& scene, const Camera& camera, bool as_shadows);
    void draw_flat(const Scene& scene, const Camera& camera, const RenderTarget& target);
    void draw_liquid(const Scene& scene, const Camera& camera, const RenderTarget& target);
    void draw_trails(const Scene& scene, Extent size);
    void draw_overlays(const Scene& scene, Extent size) const;

    Gpu* gpu_;
    const Device* device_;
    const WorldBuffers* buffers_;
    Object no_attributes_;
    Buffer pressures_;
    Program colliders_, walls_, balls_, pressure_, ball_lines_, contact_lines_;
    LazyProgram ball_shadows_, discs_, streaks_;
    Shading shading_;
    std::optional<LinkRenderer> links_;
    std::optional<RigidRenderer> rigids_;
    std::optional<LiquidRenderer> liquid_;
    std::optional<Program> trails_;
    std::optional<Supersampler> supersampler_;
};

}  // namespace sunaba
