#pragma once

#include <functional>

#include "gpu/lazy_program.hpp"
#include "render/renderer.hpp"
#include "sim/world/buffers.hpp"

namespace sunaba {

/// The shadows and the ambient occlusion of a 3D world. Both darken a finished picture, by its depths.
class Shading {
public:
    Shading(Gpu& gpu, const WorldBuffers& buffers);

    /// Sets a program's uniforms of shaders/render/world_view.glsl, for the picture's own camera.
    using Describe = std::function<void(const Program&)>;

    /// Binds and clears the map for the things to be drawn into, and returns the light's camera.
    [[nodiscard]] Camera begin_shadows(const Scene& scene, Extent picture);
    void darken(const Scene& scene, const RenderTarget& picture, const Describe& describe);

private:
    const Device* device_;
    Object no_attributes_;
    RenderTarget map_, openness_;
    Camera lamp_;
    LazyProgram occlusion_, shadows_alone_, occlusion_alone_, both_;
};

}  // namespace sunaba
