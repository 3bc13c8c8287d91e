// Rewrites a shader for Hazards, around shaders/shared/hazards.glsl.
#pragma once

#include <string>
#include <vector>

#include "gpu/shader_source.hpp"

namespace sunaba {

/// A buffer whose indices one shader checks. A fault gives its place in a list of these.
struct CheckedBuffer {
    std::string name;
    std::size_t shader;  ///< Its place among the program's.
};

/// The same shader with a check on every index into a buffer, and for a kernel a choice of the order of its
/// invocations. It adds its buffers to `checked`.
[[nodiscard]] std::string instrumented(const ShaderFiles& files, const ShaderSource& source, bool is_kernel,
                                       std::size_t shader, std::vector<CheckedBuffer>& checked);

}  // namespace sunaba
