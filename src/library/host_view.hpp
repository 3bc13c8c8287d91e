#pragma once

#include "gpu/lazy_program.hpp"
#include "session/session.hpp"
#include "sunaba/sandbox.hpp"

namespace sunaba {

/// Draws a session off screen, and lays that over the host's framebuffer. So it also suits a multisampled
/// one, and a transparent background.
class HostView {
public:
    /// A part of the host's framebuffer.
    struct Viewport {
        GLuint framebuffer;
        glm::ivec2 corner;
        Extent size;
    };

    explicit HostView(Gpu& gpu);

    void draw(Session& session, const Viewport& viewport);
    /// Throws an InputError for a camera that the world cannot be drawn from.
    void draw(Session& session, const Viewport& viewport, const HostCamera& host);
    [[nodiscard]] Image picture(Session& session, Extent size);

private:
    void lay_over(const Program& program, const Session& session, const Viewport& viewport) const;

    const Device* device_;
    RenderTarget picture_;
    Object no_attributes_;
    LazyProgram plain_, with_depth_;
};

}  // namespace sunaba
