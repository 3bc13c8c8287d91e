#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include <glad/gl.h>
#include <glm/vec2.hpp>

#include "platform/input_queue.hpp"
#include "platform/monitors.hpp"
#include "sunaba/error.hpp"
#include "sunaba/image.hpp"

struct GLFWwindow;

namespace sunaba {

class NoDisplay : public Error {
public:
    using Error::Error;
};

/// What happened since the last `Window::clear_events`.
struct WindowEvents {
    std::vector<std::string> dropped_files;
    bool any = false;  ///< These, or anything else that calls for a new frame.
};

/// The one window, with its OpenGL context current on this thread.
class Window {
public:
    /// With no size, it takes one that suits the monitor. Throws NoDisplay if there is no display.
    explicit Window(std::optional<Extent> size);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    static GLADapiproc get_proc_address(const char* name);

    /// Sleeps until something happens or the time is up, and adds to `events` and `input`.
    static void wait_for_events(double seconds);
    [[nodiscard]] const WindowEvents& events() const { return events_; }
    void clear_events();
    [[nodiscard]] InputQueue& input() { return input_; }

    /// Binds its framebuffer. Returns false if the display has gone, and then nothing may be drawn there.
    [[nodiscard]] bool bind(const GladGLContext& gl) const;
    /// Shows the frame that has been drawn.
    void present();
    void set_title(const std::string& title);
    /// For full screen and the kiosk: a name, or a number from 1. Throws an InputError that lists the
    /// monitors.
    void choose_monitor(const std::string& monitor);
    /// Fills the chosen monitor, or else the one that the window is on. Wayland does not say which that is,
    /// so there the monitors take turns.
    void toggle_full_screen();
    /// Fills the chosen monitor, or the main one while that is away, and hides the cursor. Call it again now
    /// and then, since monitors come and go.
    void be_kiosk();
    [[nodiscard]] bool is_full_screen() const;
    /// Whether the user has asked to close it since the last call.
    [[nodiscard]] bool take_close_request();
    /// Whether the X server or the compositor has gone. The OpenGL context can still be read.
    [[nodiscard]] bool has_lost_display() const;
    [[nodiscard]] bool is_minimised() const;

    [[nodiscard]] Extent pixels() const;
    /// Pixels to one of the window system's coordinates: 1 on X11, and 2 under HiDPI on Wayland.
    [[nodiscard]] float pixel_ratio() const;
    /// Pixels to one nominal pixel of a 96 dpi screen.
    [[nodiscard]] float content_scale() const;

    [[nodiscard]] GLFWwindow* handle() const { return handle_; }

private:
    void listen();
    void fill(const MonitorInfo& monitor);
    [[nodiscard]] glm::vec2 to_pixel(double x, double y) const;

    GLFWwindow* handle_ = nullptr;
    WindowEvents events_;
    InputQueue input_;
    Extent pixels_;
    float pixel_ratio_ = 1;
    std::optional<glm::dvec2> first_cursor_;   ///< Its place on the screen, until it first moves.
    std::optional<std::string> monitor_name_;  ///< Not its number, which changes as others come and go.
    std::vector<MonitorInfo> kiosk_monitors_;  ///< Those that the kiosk last chose among.
    std::size_t full_screens_ = 0;
    bool lost_compositor_ = false;
    std::chrono::steady_clock::time_point last_present_;
    glm::ivec2 windowed_position_{};
    glm::ivec2 windowed_size_{};
};

}  // namespace sunaba
