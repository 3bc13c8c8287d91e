#include "platform/headless_context.hpp"

#include <array>
#include <vector>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include "platform/driver_threads.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

/// The EGL devices, which need no display server, and then Mesa's surfaceless platform.
std::vector<EGLDisplay> candidate_displays() {
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    const auto query_devices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    if (query_devices == nullptr || query_devices(devices.size(), devices.data(), &count) == EGL_FALSE)
        count = 0;

    std::vector<EGLDisplay> displays;
    for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
        displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices.at(i), nullptr));
    }
    displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    return displays;
}

}  // namespace

HeadlessContext::HeadlessContext(bool debug) {
    // clang-format off
    const std::array<EGLint, 9> wanted{EGL_CONTEXT_MAJOR_VERSION, 4,
                                       EGL_CONTEXT_MINOR_VERSION, 3,
                                       EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                       EGL_CONTEXT_OPENGL_DEBUG, debug ? EGL_TRUE : EGL_FALSE,
                                       EGL_NONE};
    // clang-format on
    const std::vector<EGLDisplay> displays = candidate_displays();
    for (const EGLint* attributes : {wanted.data(), &wanted.back()}) {
        for (EGLDisplay display : displays) {
            if (open(display, attributes)) return;
        }
    }
    throw Error(
        "EGL found no OpenGL driver, and Sunaba needs OpenGL 4.3; install your GPU's driver, or Mesa "
        "(libegl-mesa0 and libgl1-mesa-dri on Debian)");
}

bool HeadlessContext::open(void* display, const int* attributes) {
    if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) return false;
    eglBindAPI(EGL_OPENGL_API);
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
    if (context == EGL_NO_CONTEXT ||
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_FALSE) {
        eglTerminate(display);
        return false;
    }
    display_ = display;
    context_ = context;
    spread_driver_threads(get_proc_address);
    return true;
}

HeadlessContext::~HeadlessContext() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
    eglTerminate(display_);
}

GLADapiproc HeadlessContext::get_proc_address(const char* name) {
    return eglGetProcAddress(name);
}

}  // namespace sunaba
