// What the device offers, against what the shaders and the built-in scenes need.
#include "app/check/check.hpp"

namespace sunaba {
namespace {

Measurements limits(Workshop& workshop) {
    const DeviceLimits& limits = workshop.device().limits;
    const auto asked = [&workshop](GLenum name) {
        GLint value = 0;
        workshop.device().gl.GetIntegerv(name, &value);
        return value;
    };
    Measurements measurements;
    const auto need = [&measurements](const char* name, auto offered, double least) {
        measurements.push_back({name, static_cast<double>(offered), Band::at_least(least)});
    };
    need("largest storage block, MiB", limits.storage_block_bytes >> 20, 16);
    need("storage blocks a kernel", limits.storage_blocks_per_kernel, 8);
    need("images a kernel", asked(GL_MAX_COMPUTE_IMAGE_UNIFORMS), 8);
    need("textures a kernel", asked(GL_MAX_COMPUTE_TEXTURE_IMAGE_UNITS), 16);
    need("invocations a work group", asked(GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS), 256);
    need("work groups an axis", limits.groups_per_axis, 65535);
    // OpenGL promises only 65536, and the pairs of a pile of 32768 spheres take many more.
    need("largest buffer texture, Mi texels", limits.buffer_texels >> 20, 1);
    need("largest picture, pixels a side", limits.image_side, 4096);
    // Without one, the driver need not report the errors that every check listens for.
    const bool is_debug = (asked(GL_CONTEXT_FLAGS) & GL_CONTEXT_FLAG_DEBUG_BIT) != 0;
    measurements.push_back({"debug context", is_debug ? 1.0 : 0.0, Band::exactly(1)});
    return measurements;
}

}  // namespace

DeviceChecks limit_checks() {
    return {{"device: limits", limits}};
}

}  // namespace sunaba
