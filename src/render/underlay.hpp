#pragma once

#include "gpu/lazy_program.hpp"
#include "gpu/render_target.hpp"
#include "sim/sand/sand.hpp"

namespace sunaba {

/// Round grains leave gaps at any count. This draws a shape's solid parts under those that are at home.
class Underlay {
public:
    Underlay(Gpu& gpu, const Sand& sand);

    /// Does nothing for loose sand.
    void draw(const Scene& scene, const RenderTarget& target);
    void forget() { shaped_.reset(); }

private:
    /// What `picture_` was made from.
    struct Source {
        std::shared_ptr<const Stencil> stencil;
        Inking inking;
        std::int64_t pixels = 0;

        bool operator==(const Source&) const = default;
    };

    void load(const Source& source);

    const Sand* sand_;
    std::optional<Scene> shaped_;
    std::size_t entry_ = 0;
    std::shared_ptr<const Stencil> stencil_;
    Source source_;
    double inked_share_ = 0;
    RenderTarget picture_;
    Buffer held_;
    Object no_attributes_;
    LazyProgram count_, draw_;
};

}  // namespace sunaba
