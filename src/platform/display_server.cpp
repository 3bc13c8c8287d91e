#include "platform/display_server.hpp"

#include <atomic>
#include <cstdlib>
#include <string_view>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <X11/Xlib.h>

namespace sunaba {
namespace {

std::atomic<bool> lost_x_server = false;

}  // namespace

void rule_out_absent_wayland() {
#ifdef GLFW_PLATFORM_X11
    for (const char* name : {"WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_RUNTIME_DIR"}) {
        if (std::getenv(name) != nullptr) return;
    }
    glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
}

bool supports_wayland() {
    return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
}

bool is_wayland() {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    // GLFW 3.3 is built for one or the other.
    return supports_wayland();
#endif
}

void outlive_x_server() {
    if (is_wayland()) return;
    // Not glfwGetX11Display, which a GLFW that is built for Wayland alone lacks.
    const auto current_display = reinterpret_cast<Display* (*)()>(glfwGetProcAddress("glXGetCurrentDisplay"));
    // Xlib calls the two in turn. If both return, each later call on the display fails at once.
    XSetIOErrorHandler([](Display* /*display*/) { return 0; });
    XSetIOErrorExitHandler(
        current_display(), [](Display* /*display*/, void* /*data*/) { lost_x_server = true; }, nullptr);
}

bool x_server_is_gone() {
    return lost_x_server;
}

}  // namespace sunaba
