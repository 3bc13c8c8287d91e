// Preloaded into the program, this breaks its connection to the X server within the function that BREAK_IN
// names. A server that is killed hits that moment only by chance. A question that then has no answer leaves
// whatever lay on the stack, and these leave the worst that could lie there.
#include <cstdlib>
#include <string_view>

#include <dlfcn.h>
#include <sys/socket.h>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <X11/Xlib.h>

namespace {

constexpr int frames_of_start = 10;
/// If the function is never called, the connection breaks here.
constexpr int last_frame = 60;

int frames = 0;
int connection = -1;
bool is_broken = false;

/// The function that this library stands in front of.
template <class Function>
Function* enter(const char* name) {
    const char* const wanted = std::getenv("BREAK_IN");
    const bool is_wanted = wanted != nullptr && std::string_view(wanted) == name;
    if (frames >= (is_wanted ? frames_of_start : last_frame)) {
        shutdown(connection, SHUT_RDWR);
        is_broken = true;
    }
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name): theirs

/// Mesa's software GLX calls this once a frame.
Status XGetGeometry(Display* display, Drawable window, Window* root, int* x, int* y, unsigned* width,
                    unsigned* height, unsigned* border, unsigned* depth) {
    connection = XConnectionNumber(display);
    ++frames;
    // The bytes of this size overflow 32 bits.
    *width = 32768;
    *height = 32832;
    return enter<decltype(XGetGeometry)>(__func__)(display, window, root, x, y, width, height, border, depth);
}

void glfwGetWindowSize(GLFWwindow* window, int* width, int* height) {
    enter<decltype(glfwGetWindowSize)>(__func__)(window, width, height);
    if (is_broken && width != nullptr) *width = -1;
}

const GLFWvidmode* glfwGetVideoMode(GLFWmonitor* monitor) {
    return enter<decltype(glfwGetVideoMode)>(__func__)(monitor);
}

// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
