#pragma once

#include "sim/world/buffers.hpp"

namespace sunaba {

/// A kernel with the variant POINTERS, so that a world pays for its loop over them only while one is down.
class PointerKernel {
public:
    PointerKernel(Gpu& gpu, const WorldBuffers& buffers, const ProgramDef& def)
        : buffers_(&buffers),
          without_(buffers.program(gpu, def)),
          with_(buffers.program(gpu, def.with("POINTERS"))) {}

    [[nodiscard]] const Program& in_use() const { return buffers_->pointer_total > 0 ? with_ : without_; }

private:
    const WorldBuffers* buffers_;
    Program without_, with_;
};

}  // namespace sunaba
