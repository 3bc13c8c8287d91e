#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/key.hpp"
#include "files/shader_folder.hpp"
#include "gpu/buffer.hpp"
#include "gpu/instrument.hpp"
#include "gpu/shader_interface.hpp"

namespace sunaba {

struct ProgramDef {
    std::string_view name;                      ///< Shown with its GPU time.
    std::vector<std::string_view> files;        ///< One .comp, or a .vert and a .frag.
    std::vector<const Buffer*> buffers{};       ///< It gets those of these that it declares, by their labels.
    std::vector<std::string_view> switches{};   ///< The `#pragma variant` switches that are on.
    std::vector<const Buffer*> attributes{};    ///< Those behind the vertex array that it draws with.
    std::size_t group_size = usual_group_size;  ///< GROUP_SIZE in the shader.

    /// The same with one more switch on.
    [[nodiscard]] ProgramDef with(std::string_view variant) const {
        ProgramDef def = *this;
        def.switches.push_back(variant);
        return def;
    }
};

/// One way in which a launch reaches a buffer.
struct BufferUse {
    const Buffer* buffer;
    GLbitfield kind;  ///< The bit of the barrier for that way, such as GL_TEXTURE_FETCH_BARRIER_BIT.
    bool writes = false;
    GLuint unit = 0;  ///< Where it is bound.
};

/// A program as the driver linked it, and what it turned out to use.
struct LinkedProgram {
    struct Uniform {
        std::string name;
        GLint location;
        GLenum type;
        std::optional<Key> key;  ///< Set for a parameter.
    };

    Object object;
    std::string title{};  ///< Its files and switches, for messages.
    ShaderInterface interface {};
    std::vector<Uniform> uniforms{};
    std::vector<BufferUse> uses{};
    std::size_t group_size = 0;  ///< A kernel's invocations in each work group.

    // Only under Hazards.
    std::optional<BufferUse> fault_log{};
    std::vector<ShaderSource> sources{};
    std::vector<CheckedBuffer> checked{};
};

/// Compiles one shader and throws it away, to find its errors before anything needs it.
void check_shader(Device& device, const ShaderSource& source, std::string_view file);

/// Throws an InputError with the real file and line of each fault, or for a buffer that is not declared.
[[nodiscard]] LinkedProgram link_program(Device& device, const ShaderFiles& files, const ProgramDef& def);

}  // namespace sunaba
