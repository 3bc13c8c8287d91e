#pragma once

#include <functional>

#include "gpu/lazy_program.hpp"
#include "render/camera.hpp"
#include "render/renderer.hpp"
#include "sim/world/buffers.hpp"

namespace sunaba {

/// Draws a liquid's particles as one surface. In 2D it thresholds their blurred density, and in 3D it smooths
/// their depths on the screen.
class LiquidRenderer {
public:
    LiquidRenderer(Gpu& gpu, const WorldBuffers& buffers);

    /// Sets a program's uniforms of shaders/render/world_view.glsl.
    using Describe = std::function<void(const Program&)>;

    /// In 3D the picture has the other things' depths. It is left bound.
    void draw(const Scene& scene, const Camera& camera, const RenderTarget& picture,
              const Describe& describe);

private:
    void draw_drops(const Scene& scene, const Program& program, float reach, Extent picture,
                    Extent target) const;
    void draw_flat(const Scene& scene, const Camera& camera, const RenderTarget& picture,
                   const Describe& describe);
    void draw_solid(const Scene& scene, const RenderTarget& picture, const Describe& describe);

    const Device* device_;
    const WorldBuffers* buffers_;
    Object no_attributes_;
    RenderTarget field_, depths_below_, front_;
    std::array<RenderTarget, 2> smoothed_;
    LazyProgram add_to_field_, find_depths_, shade_flat_, draw_foam_, draw_front_, smooth_first_, smooth_,
        shade_solid_;
};

}  // namespace sunaba
