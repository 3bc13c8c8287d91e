#include "platform/headless_context.hpp"

#include <array>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <fmt/format.h>

#include "core/text.hpp"
#include "platform/driver_settings.hpp"
#include "platform/driver_threads.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

/// The EGL devices, which need no display server.
std::vector<EGLDisplay> device_displays() {
    avoid_driver_faults();
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    const auto query_devices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    if (query_devices == nullptr || query_devices(devices.size(), devices.data(), &count) == EGL_FALSE)
        count = 0;

    std::vector<EGLDisplay> displays(static_cast<std::size_t>(count));
    for (std::size_t i = 0; i < displays.size(); ++i) {
        displays[i] = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices.at(i), nullptr);
    }
    return displays;
}

/// The devices, and then Mesa's surfaceless platform.
std::vector<EGLDisplay> all_displays() {
    std::vector<EGLDisplay> displays = device_displays();
    displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    return displays;
}

constexpr std::string_view no_driver = "no OpenGL driver";

EGLDisplay display_of(const std::string& device) {
    const std::vector<std::string> names = HeadlessContext::devices();
    const bool is_number = device.find_first_not_of("0123456789") == std::string::npos;
    std::string list;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const bool is_meant = is_number
                                  ? device == std::to_string(index + 1)
                                  : lower_case(names[index]).find(lower_case(device)) != std::string::npos;
        if (is_meant && names[index] != no_driver) return device_displays().at(index);
        list += fmt::format("; {} is {}", index + 1, names[index]);
    }
    throw InputError(fmt::format("there is no device {} with OpenGL{}", excerpt(device),
                                 names.empty() ? "; EGL lists none" : list));
}

}  // namespace

HeadlessContext::HeadlessContext(bool debug) : HeadlessContext(all_displays(), debug) {}

HeadlessContext::HeadlessContext(const std::optional<std::string>& device, bool debug)
    : HeadlessContext(device ? std::vector{display_of(*device)} : all_displays(), debug) {}

std::vector<std::string> HeadlessContext::devices() {
    std::vector<std::string> names;
    for (EGLDisplay display : device_displays()) {
        try {
            const HeadlessContext context(std::vector{display}, false);
            const auto get_string = reinterpret_cast<PFNGLGETSTRINGPROC>(get_proc_address("glGetString"));
            const GLubyte* const renderer = get_string(GL_RENDERER);
            names.emplace_back(renderer != nullptr ? reinterpret_cast<const char*>(renderer) : "unknown");
        } catch (const Error&) {
            names.emplace_back(no_driver);
        }
    }
    return names;
}

HeadlessContext::HeadlessContext(const std::vector<void*>& displays, bool debug) {
    // clang-format off
    const std::array<EGLint, 9> wanted{EGL_CONTEXT_MAJOR_VERSION, 4,
                                       EGL_CONTEXT_MINOR_VERSION, 3,
                                       EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                       EGL_CONTEXT_OPENGL_DEBUG, debug ? EGL_TRUE : EGL_FALSE,
                                       EGL_NONE};
    // clang-format on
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

bool HeadlessContext::make_current() const {
    return eglGetCurrentContext() == context_ ||
           eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE;
}

GLADapiproc HeadlessContext::get_proc_address(const char* name) {
    return eglGetProcAddress(name);
}

}  // namespace sunaba
