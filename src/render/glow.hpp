#pragma once

#include <vector>

#include "core/scene.hpp"
#include "gpu/program.hpp"
#include "gpu/render_target.hpp"

namespace sunaba {

/// A halo round what is bright. It is as wide, against the picture, at any size.
class Glow {
public:
    explicit Glow(Gpu& gpu);

    /// Lights the target with the halo of `layer`. `levels` is room to work in, which the caller keeps.
    void add(const Scene& scene, const RenderTarget& layer, std::vector<RenderTarget>& levels,
             const RenderTarget& target) const;

private:
    Device* device_;
    Object no_attributes_;
    Program bright_, soften_;
};

}  // namespace sunaba
