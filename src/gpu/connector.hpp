#pragma once

#include "gpu/linked_program.hpp"

namespace sunaba {

/// Of a linked program's uniforms, or of its blocks of one kind.
[[nodiscard]] std::vector<std::string> resource_names(const GladGLContext& gl, GLuint program,
                                                      GLenum interface);

/// Gives each block, buffer texture and image of the program its buffer. Throws an InputError that starts
/// with `origin` for one that is not declared, or not offered.
void connect_buffers(const Device& device, const ProgramDef& def, std::string_view origin,
                     LinkedProgram& linked);

}  // namespace sunaba
