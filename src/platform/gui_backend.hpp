#pragma once

#include "platform/window.hpp"

namespace sunaba {

/// Dear ImGui's context, tied to the window and its OpenGL context.
class GuiBackend {
public:
    explicit GuiBackend(Window& window);
    ~GuiBackend();
    GuiBackend(const GuiBackend&) = delete;
    GuiBackend& operator=(const GuiBackend&) = delete;

    /// Call between frames, after the font atlas has changed.
    static void reload_fonts();

    /// Returns false if the display has gone, and then no frame has begun.
    [[nodiscard]] bool begin_frame(const FrameInput& input);
    /// Draws the widgets into the bound framebuffer.
    static void end_frame();

private:
    void pass_on(const FrameInput& input);

    Window* window_;
};

}  // namespace sunaba
