#pragma once

#include "sim/world/buffers.hpp"

namespace sunaba {

/// Runs a kernel that includes shaders/world/links/batch.glsl over one round. It must be the variant for
/// that.
void launch_round(const Program& kernel, const Scene& scene, const Round& round);

/// Both variants of such a kernel.
class BatchKernel {
public:
    BatchKernel(Gpu& gpu, const WorldBuffers& buffers, std::string_view name, std::string_view file);

    template <class Value>
    void set(std::string_view uniform, Value value) const {
        at_once_.set(uniform, value);
        in_turn_.set(uniform, value);
    }
    void launch(const Scene& scene, std::span<const Round> rounds) const;

private:
    Program at_once_, in_turn_;
};

}  // namespace sunaba
