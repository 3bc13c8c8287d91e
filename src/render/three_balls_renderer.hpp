#pragma once

#include "render/renderer.hpp"
#include "sim/three_balls/three_balls.hpp"

namespace sunaba {

/// Traces the four balls, their lines and the floor for each pixel: so few spheres need no geometry.
class ThreeBallsRenderer final : public Renderer {
public:
    ThreeBallsRenderer(Gpu& gpu, const ThreeBalls& balls);

    void draw(const Scene& scene, const RenderTarget& target) override;
    [[nodiscard]] Extent natural_size(const Scene& /*scene*/) const override { return {1280, 720}; }

private:
    const Device* device_;
    Object no_attributes_;
    Program trace_;
};

}  // namespace sunaba
