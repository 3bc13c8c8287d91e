#pragma once

#include <array>
#include <vector>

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

    void begin_frame();
    /// Draws the widgets into the bound framebuffer.
    static void end_frame();

    /// Whether clicks are still waiting for a frame of their own.
    [[nodiscard]] bool is_catching_up() const { return !buttons_.empty(); }

private:
    void replay_quick_input();

    Window* window_;
    std::vector<ButtonChange> buttons_;
    std::array<bool, 3> held_{};
    bool release_is_waiting_ = false;
};

}  // namespace sunaba
