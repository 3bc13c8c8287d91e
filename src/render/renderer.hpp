#pragma once

#include "core/palettes.hpp"
#include "core/scene.hpp"
#include "gpu/program.hpp"
#include "gpu/render_target.hpp"
#include "render/camera.hpp"

namespace sunaba {

/// Draws one simulation straight from its buffers.
class Renderer {
public:
    Renderer() = default;
    virtual ~Renderer() = default;
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Lays premultiplied colour over what the target holds.
    virtual void draw(const Scene& scene, const RenderTarget& target) = 0;

    /// Called when the scene or the shaders have changed, for a renderer that keeps pictures.
    virtual void forget() {}

    /// A picture size that the scene fills.
    [[nodiscard]] virtual Extent natural_size(const Scene& scene) const = 0;

    /// A renderer that can, draws the state as it was this share of a tick ago.
    float lag = 0;
};

/// Premultiplied.
[[nodiscard]] glm::vec4 background_colour(const Scene& scene);

/// Sets the uniforms of shaders/render/ramp.glsl.
void set_ramp(const Program& program, const Ramp& ramp);
void set_camera(const Program& program, const Camera& camera);

}  // namespace sunaba
