#include "gpu/device.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "sunaba/error.hpp"

namespace sunaba {
namespace {

constexpr std::size_t max_kept_errors = 32;

std::string text_of(const GladGLContext& gl, GLenum name) {
    const GLubyte* text = gl.GetString != nullptr ? gl.GetString(name) : nullptr;
    return text != nullptr ? reinterpret_cast<const char*>(text) : "unknown";
}

DeviceLimits query_limits(const GladGLContext& gl) {
    DeviceLimits limits;
    gl.GetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &limits.storage_block_bytes);
    gl.GetIntegerv(GL_MAX_COMPUTE_SHADER_STORAGE_BLOCKS, &limits.storage_blocks_per_kernel);
    gl.GetIntegeri_v(GL_MAX_COMPUTE_WORK_GROUP_COUNT, 0, &limits.groups_per_axis);
    gl.GetIntegerv(GL_MAX_TEXTURE_SIZE, &limits.image_side);
    gl.GetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &limits.buffer_texels);
    return limits;
}

void GLAD_API_PTR keep_error(GLenum source, GLenum type, GLuint /*id*/, GLenum /*severity*/,
                             GLsizei /*length*/, const GLchar* message, const void* list) {
    // Compile errors reach the user through the program's own log.
    if (source == GL_DEBUG_SOURCE_SHADER_COMPILER) return;
    if (type != GL_DEBUG_TYPE_ERROR && type != GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR) return;
    auto* errors = static_cast<std::vector<std::string>*>(const_cast<void*>(list));
    if (errors->size() < max_kept_errors) errors->emplace_back(message);
}

}  // namespace

Device::Device(GLADloadfunc get_proc_address, Context context) {
    if (get_proc_address == nullptr || gladLoadGLContext(&gl, get_proc_address) == 0)
        throw Error("no OpenGL context is current on this thread");
    info = {text_of(gl, GL_RENDERER), text_of(gl, GL_VENDOR), text_of(gl, GL_VERSION)};
    if (gl.VERSION_4_3 == 0) {
        throw Error(fmt::format("compute shaders need OpenGL 4.3 or later, and this driver offers {} on {}",
                                info.version, info.renderer));
    }
    limits = query_limits(gl);

    GLint flags = 0;
    gl.GetIntegerv(GL_CONTEXT_FLAGS, &flags);
    hears_errors_ = context == Context::own && (flags & GL_CONTEXT_FLAG_DEBUG_BIT) != 0;
    if (hears_errors_) {
        gl.Enable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        gl.DebugMessageCallback(keep_error, &errors_);
    }
}

Device::~Device() {
    if (hears_errors_) gl.DebugMessageCallback(nullptr, nullptr);
}

std::vector<std::string> Device::take_errors() {
    return std::exchange(errors_, {});
}

bool Device::out_of_memory() const {
    bool found = false;
    for (GLenum error = gl.GetError(); error != GL_NO_ERROR; error = gl.GetError()) {
        found = found || error == GL_OUT_OF_MEMORY;
    }
    return found;
}

void Device::fail_to_allocate(const char* what) const {
    throw Error(fmt::format("{} has too little memory for the {}", info.renderer, what));
}

}  // namespace sunaba
