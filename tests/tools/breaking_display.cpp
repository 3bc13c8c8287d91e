// Preloaded into the program, this breaks its connection to the X server at the worst moment. A server that
// is killed hits that moment only by chance.
#include <dlfcn.h>
#include <sys/socket.h>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <X11/Xlib.h>

namespace {

constexpr int first_frames = 10;  ///< The window's start is left alone.
constexpr int last_frame = 60;

int frames = 0;
int connection = -1;

template <class Function>
Function* real(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name): theirs

/// Mesa's software GLX calls this once a frame.
Status XGetGeometry(Display* display, Drawable window, Window* root, int* x, int* y, unsigned* width,
                    unsigned* height, unsigned* border, unsigned* depth) {
    connection = XConnectionNumber(display);
    if (++frames == last_frame) shutdown(connection, SHUT_RDWR);
    // With no answer, the size is whatever lay on the stack. The bytes of this one overflow 32 bits.
    *width = 32768;
    *height = 32832;
    return real<decltype(XGetGeometry)>("XGetGeometry")(display, window, root, x, y, width, height, border,
                                                        depth);
}

const GLFWvidmode* glfwGetVideoMode(GLFWmonitor* monitor) {
    if (frames > first_frames) shutdown(connection, SHUT_RDWR);
    return real<decltype(glfwGetVideoMode)>("glfwGetVideoMode")(monitor);
}

// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
