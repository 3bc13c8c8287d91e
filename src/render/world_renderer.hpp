#pragma once

#include "render/renderer.hpp"
#include "sim/world/world.hpp"

namespace sunaba {

/// One instanced quad for each collider and each ball.
class WorldRenderer final : public Renderer {
public:
    WorldRenderer(Gpu& gpu, const World& world);

    void draw(const Scene& scene, const RenderTarget& target) override;
    [[nodiscard]] Extent natural_size(const Scene& /*scene*/) const override { return {1280, 720}; }

private:
    const Device* device_;
    const WorldBuffers* buffers_;
    Object no_attributes_;
    Program colliders_;
    Program balls_;
};

}  // namespace sunaba
