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

    /// The time between two pictures of a trail.
    struct Gap {
        Extent size;
        std::int64_t ticks = 0;  ///< 0 before the first.
        float kept = 0;          ///< Of the earlier one's light.
    };
    /// Into the bound target, joins each fast grain to where it was in the last picture, so that its trail is
    /// a line and no row of beads. `places` is the renderer's to keep that in.
    virtual void draw_streaks(const Scene& /*scene*/, Gap /*gap*/, Buffer& /*places*/) {}

    /// Called when the scene or the shaders have changed, for a renderer that keeps pictures.
    virtual void forget() {}

    /// A picture size that the scene fills.
    [[nodiscard]] virtual Extent natural_size(const Scene& scene) const = 0;

    /// A renderer that can, draws the state as it was this share of a tick ago.
    float lag = 0;
};

/// Premultiplied.
[[nodiscard]] glm::vec4 background_colour(const Scene& scene);

void set_camera(const Program& program, const Camera& camera);

}  // namespace sunaba
