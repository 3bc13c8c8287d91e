#pragma once

#include "core/scene.hpp"
#include "gpu/program.hpp"
#include "gpu/render_target.hpp"

namespace sunaba {

/// Gives soft edges to what is drawn with a depth test, by drawing it larger.
class Supersampler {
public:
    explicit Supersampler(Gpu& gpu);

    /// Binds a clear picture that is a whole number of times that size, and returns its own size.
    const RenderTarget& begin(Extent size);
    /// Lays it over the target, which is of the size that `begin` was given.
    void lay_over(const Scene& scene, const RenderTarget& target) const;

private:
    const Device* device_;
    RenderTarget fine_;
    Object no_attributes_;
    Program shrink_;
};

}  // namespace sunaba
