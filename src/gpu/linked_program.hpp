#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/key.hpp"
#include "files/shader_folder.hpp"
#include "gpu/buffer.hpp"
#include "gpu/shader_source.hpp"

namespace sunaba {

/// The buffer behind a block or a buffer texture of that name, or an image of that name and "_rw".
struct Binding {
    std::string_view block;
    const Buffer* buffer;
};

struct ProgramDef {
    std::string_view name;                ///< Shown with its GPU time.
    std::vector<std::string_view> files;  ///< One .comp, or a .vert and a .frag.
    std::vector<Binding> bindings{};
    std::vector<std::string_view> switches{};  ///< The `#pragma variant` switches that are on.
};

/// A program as the driver linked it, and what it turned out to use.
struct LinkedProgram {
    struct Uniform {
        std::string name;
        GLint location;
        GLenum type;
        std::optional<Key> key;  ///< Set for a parameter.
    };
    struct Block {
        GLenum target;  ///< A kind of block, GL_TEXTURE_BUFFER, or GL_IMAGE_BUFFER.
        GLuint binding_point;
        const Buffer* buffer;
    };

    Object object;
    std::vector<Uniform> uniforms{};
    std::vector<Block> blocks{};
    std::size_t group_size = 0;  ///< A kernel's invocations in each work group.
};

/// Compiles one shader and throws it away, to find its errors before anything needs it.
void check_shader(Device& device, const ShaderSource& source, std::string_view file);

/// Throws an InputError with the real file and line of each fault.
[[nodiscard]] LinkedProgram link_program(Device& device, const ShaderFiles& files, const ProgramDef& def);

}  // namespace sunaba
