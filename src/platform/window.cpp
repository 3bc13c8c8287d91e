#include "platform/window.hpp"

#include <algorithm>
#include <span>
#include <thread>

#include "platform/display_server.hpp"
#include "platform/driver_settings.hpp"
#include "platform/driver_threads.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <fmt/format.h>

namespace sunaba {
namespace {

std::string last_error() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason given";
}

Extent size_for_monitor() {
    float scale = 1;
    glm::ivec2 room(0);
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        glfwGetMonitorContentScale(monitor, &scale, nullptr);
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
    }
    return window_size_for(room, scale, is_wayland());
}

/// If the driver has no OpenGL 4.3 this takes any context, so that Device can say what was found.
GLFWwindow* create_window(Extent size) {
    for (const bool modern : {true, false}) {
        glfwDefaultWindowHints();
        glfwWindowHint(GLFW_VISIBLE, modern ? GLFW_TRUE : GLFW_FALSE);
        glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
        // A compositor would show the desktop through a transparent scene.
        glfwWindowHint(GLFW_ALPHA_BITS, 0);
        glfwWindowHint(GLFW_DEPTH_BITS, 0);
        glfwWindowHint(GLFW_STENCIL_BITS, 0);
        glfwWindowHintString(GLFW_X11_CLASS_NAME, "sunaba");
        glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "sunaba");
#ifdef GLFW_WAYLAND_APP_ID
        glfwWindowHintString(GLFW_WAYLAND_APP_ID, "sunaba");
#endif
        if (modern) {
            glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
            glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
            glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        }
        if (GLFWwindow* window = glfwCreateWindow(size.width, size.height, "Sunaba", nullptr, nullptr))
            return window;
    }
    return nullptr;
}

glm::dvec2 cursor_on_screen(GLFWwindow* handle) {
    glm::ivec2 corner(0);
    glm::dvec2 cursor(0);
    glfwGetWindowPos(handle, &corner.x, &corner.y);
    glfwGetCursorPos(handle, &cursor.x, &cursor.y);
    return glm::dvec2(corner) + cursor;
}

std::string key_name(int key, int scancode) {
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) return fmt::format("f{}", key - GLFW_KEY_F1 + 1);
    if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9) return {static_cast<char>(key)};
    if (key == GLFW_KEY_SPACE) return "space";
    if (key == GLFW_KEY_TAB) return "tab";
    if (key == GLFW_KEY_ENTER || key == GLFW_KEY_KP_ENTER) return "enter";
    if (key == GLFW_KEY_ESCAPE) return "escape";
    if (key == GLFW_KEY_LEFT) return "left";
    if (key == GLFW_KEY_RIGHT) return "right";
    if (key == GLFW_KEY_UP) return "up";
    if (key == GLFW_KEY_DOWN) return "down";
    if (key == GLFW_KEY_DELETE || key == GLFW_KEY_BACKSPACE) return "delete";
    const char* const shown = glfwGetKeyName(key, scancode);
    std::string name = shown != nullptr ? shown : "";
    // A layout with no Latin letters gets them where a US keyboard has them.
    if (name.size() != 1 && key >= GLFW_KEY_A && key <= GLFW_KEY_Z)
        return {static_cast<char>(key - 'A' + 'a')};
    return name;
}

KeyChange key_change(int key, int scancode, int action, int modifiers) {
    const bool down = action != GLFW_RELEASE;
    // X11 gives the modifiers as they were before the change.
    const auto is_held = [&](int bit, int left, int right) {
        return key == left || key == right ? down : (modifiers & bit) != 0;
    };
    return {.code = key,
            .scancode = scancode,
            .name = key_name(key, scancode),
            .down = down,
            .repeat = action == GLFW_REPEAT,
            .control = is_held(GLFW_MOD_CONTROL, GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL),
            .shift = is_held(GLFW_MOD_SHIFT, GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT)};
}

}  // namespace

Window::Window(std::optional<Extent> size) {
    avoid_driver_faults();
    rule_out_absent_wayland();
    if (glfwInit() == GLFW_FALSE) throw NoDisplay(fmt::format("there is no display ({})", last_error()));
    handle_ = create_window(size.value_or(size_for_monitor()));
    if (handle_ == nullptr) {
        const std::string cause = last_error();
        glfwTerminate();
        throw Error(fmt::format("cannot open a window with OpenGL 4.3: {}", cause));
    }
    glfwMakeContextCurrent(handle_);
    outlive_x_server();
    spread_driver_threads(get_proc_address);
    // On Wayland, a swap that waits for the screen never ends while the window is hidden. Nothing tears
    // there.
    glfwSwapInterval(is_wayland() ? 0 : 1);
    first_cursor_ = cursor_on_screen(handle_);
    listen();
    clear_events();
}

Window::~Window() {
    // It would wait for answers that never come.
    if (!has_lost_display()) glfwTerminate();
}

void Window::listen() {
    static constexpr auto woken = [](GLFWwindow* handle) -> Window& {
        auto* window = static_cast<Window*>(glfwGetWindowUserPointer(handle));
        window->events_.any = true;
        return *window;
    };
    static constexpr auto measure = [](GLFWwindow* handle, int /*width*/, int /*height*/) {
        Window& window = woken(handle);
        int width = 0;
        glfwGetWindowSize(handle, &width, nullptr);
        glfwGetFramebufferSize(handle, &window.pixels_.width, &window.pixels_.height);
        if (width > 0 && window.pixels_.width > 0) {
            window.pixel_ratio_ = static_cast<float>(window.pixels_.width) / static_cast<float>(width);
        }
    };
    glfwSetWindowUserPointer(handle_, this);
    measure(handle_, 0, 0);
    glfwSetFramebufferSizeCallback(handle_, measure);
    glfwSetWindowSizeCallback(handle_, measure);
    glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int scancode, int action, int modifiers) {
        woken(handle).input_.add(key_change(key, scancode, action, modifiers));
    });
    glfwSetCharCallback(
        handle_, [](GLFWwindow* handle, unsigned letter) { woken(handle).input_.add(Letter{letter}); });
    glfwSetCursorPosCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        Window& window = woken(handle);
        // X11 reports a place on entry, also when the window has only opened under a still mouse.
        if (window.first_cursor_ && window.first_cursor_ != cursor_on_screen(handle))
            window.first_cursor_.reset();
        window.input_.add(CursorMove{window.to_pixel(x, y), !window.first_cursor_});
    });
    glfwSetCursorEnterCallback(handle_, [](GLFWwindow* handle, int entered) {
        woken(handle).input_.add(entered != 0 ? InputEvent(CursorEntry{}) : CursorExit{});
    });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* handle, int button, int action, int /*modifiers*/) {
        woken(handle).input_.add(ButtonChange{static_cast<std::size_t>(button), action == GLFW_PRESS});
    });
    glfwSetScrollCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        woken(handle).input_.add(WheelTurn{glm::vec2(x, y)});
    });
    glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** paths) {
        const std::span dropped(paths, static_cast<std::size_t>(count));
        woken(handle).events_.dropped_files.assign(dropped.begin(), dropped.end());
    });
    glfwSetWindowContentScaleCallback(handle_, [](GLFWwindow* handle, float, float) { woken(handle); });
    glfwSetWindowIconifyCallback(handle_, [](GLFWwindow* handle, int) { woken(handle); });
    glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* handle) { woken(handle); });
}

GLADapiproc Window::get_proc_address(const char* name) {
    return glfwGetProcAddress(name);
}

void Window::wait_for_events(double seconds) {
    if (seconds > 0) {
        glfwWaitEventsTimeout(seconds);
    } else {
        glfwPollEvents();
    }
}

void Window::clear_events() {
    events_.dropped_files.clear();
    events_.any = false;
}

bool Window::bind(const GladGLContext& gl) const {
    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    // At a frame's first draw, Mesa's software GLX asks the X server for the window's size. With no answer it
    // takes an unset number, and draws past its memory. A clear of no buffer makes it ask, and draws nothing.
    gl.Clear(0);
    return !has_lost_display();
}

void Window::present() {
    glfwSwapBuffers(handle_);
    if (!is_wayland()) return;
    // Or a mouse that reports a thousand times a second would get as many frames.
    constexpr std::chrono::microseconds shortest_frame(1'000'000 / 144);
    std::this_thread::sleep_until(last_present_ + shortest_frame);
    last_present_ = std::chrono::steady_clock::now();
}

void Window::set_title(const std::string& title) {
    glfwSetWindowTitle(handle_, title.c_str());
}

void Window::choose_monitor(const std::string& monitor) {
    monitor_name_ = monitor_called(connected_monitors(), monitor).name;
}

void Window::fill(const MonitorInfo& monitor) {
    glfwSetWindowMonitor(handle_, monitor.handle, 0, 0, monitor.size.x, monitor.size.y, monitor.refresh_rate);
}

void Window::toggle_full_screen() {
    if (is_full_screen()) {
        glfwSetWindowMonitor(handle_, nullptr, windowed_position_.x, windowed_position_.y, windowed_size_.x,
                             windowed_size_.y, GLFW_DONT_CARE);
        return;
    }
    const std::vector<MonitorInfo> monitors = connected_monitors();
    if (monitors.empty()) return;
    glfwGetWindowPos(handle_, &windowed_position_.x, &windowed_position_.y);
    glfwGetWindowSize(handle_, &windowed_size_.x, &windowed_size_.y);
    if (monitor_name_) return fill(*monitor_named(monitors, *monitor_name_));
    if (is_wayland()) return fill(monitors[full_screens_++ % monitors.size()]);
    // The monitor under the window's middle: dragged to a projector, it fills the projector.
    fill(*monitor_at(monitors, windowed_position_ + windowed_size_ / 2));
}

void Window::be_kiosk() {
    // GLFW crashes if the X server goes while it asks about a monitor, so ask only after a change.
    if (is_full_screen() && are_all_that_are_connected(kiosk_monitors_)) return;
    kiosk_monitors_ = connected_monitors();
    const MonitorInfo* const wanted = monitor_named(kiosk_monitors_, monitor_name_.value_or(""));
    if (wanted == nullptr || wanted->handle == glfwGetWindowMonitor(handle_)) return;
    fill(*wanted);
    glfwSetInputMode(handle_, GLFW_CURSOR, GLFW_CURSOR_HIDDEN);
}

bool Window::is_full_screen() const {
    return glfwGetWindowMonitor(handle_) != nullptr;
}

bool Window::take_close_request() {
    const bool asked = glfwWindowShouldClose(handle_) != 0;
    glfwSetWindowShouldClose(handle_, GLFW_FALSE);
    if (!asked) return false;
    events_.any = true;
    // GLFW tells that a compositor has gone only by asking to close at every poll.
    constexpr int more_than_any_user = 8;
    int requests = 1;
    for (; requests < more_than_any_user; ++requests) {
        glfwPollEvents();
        if (glfwWindowShouldClose(handle_) == 0) break;
        glfwSetWindowShouldClose(handle_, GLFW_FALSE);
    }
    lost_compositor_ = requests == more_than_any_user;
    return !lost_compositor_;
}

bool Window::has_lost_display() const {
    return lost_compositor_ || x_server_is_gone();
}

bool Window::is_minimised() const {
    return pixels_.width < 1 || pixels_.height < 1 || glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) != 0;
}

Extent Window::pixels() const {
    return pixels_;
}

float Window::pixel_ratio() const {
    return pixel_ratio_;
}

float Window::content_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    return scale;
}

glm::vec2 Window::to_pixel(double x, double y) const {
    // The middle of the pixel that the cursor's tip is on.
    return glm::vec2(x, y) * pixel_ratio_ + 0.5F;
}

}  // namespace sunaba
