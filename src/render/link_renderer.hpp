#pragma once

#include "sim/world/buffers.hpp"

namespace sunaba {

/// Draws a world's linked things: surfaces, links and bones.
class LinkRenderer {
public:
    LinkRenderer(Gpu& gpu, const WorldBuffers& buffers);

    /// Each needs the camera before `draw`.
    [[nodiscard]] std::array<const Program*, 3> programs() const { return {&faces_, &links_, &bones_}; }
    /// Into the bound target.
    void draw(const Scene& scene, const Object& no_attributes);

private:
    const WorldBuffers* buffers_;
    Buffer normals_;
    Program sum_normals_, faces_, links_, bones_;
};

}  // namespace sunaba
