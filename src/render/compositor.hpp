#pragma once

#include <list>
#include <memory>

#include "core/stencil.hpp"
#include "render/glow.hpp"
#include "render/renderer.hpp"

namespace sunaba {

/// Puts a picture together: the background's colour, its picture, the trails, the simulation and its glow.
class Compositor {
public:
    explicit Compositor(Gpu& gpu) : gpu_(&gpu) {}

    /// `background` may be null. A trail has a step for each tick at which a picture of that size was drawn.
    void draw(const Scene& scene, Renderer& renderer, const std::shared_ptr<const Stencil>& background,
              std::int64_t tick, const RenderTarget& target);
    void forget_trails() { sheets_.clear(); }

private:
    /// What is kept for one size of picture.
    struct Sheet {
        RenderTarget backdrop, present, past, spare;
        Buffer drawn_places;  ///< See Renderer::draw_streaks.
        Extent size{};
        std::vector<RenderTarget> glow_levels{};
        std::shared_ptr<const Stencil> background{};
        std::optional<std::int64_t> tick{};
    };
    struct Passes {
        explicit Passes(Gpu& gpu);
        Object no_attributes;
        Program backdrop, trail;
    };

    Sheet& sheet_for(Extent size);
    void draw_backdrop(const Scene& scene, Sheet& sheet) const;
    /// Brings the sheet's present and its past up to that tick.
    void draw_trails(const Scene& scene, Renderer& renderer, std::int64_t tick, Sheet& sheet) const;
    void merge(const Scene& scene, const RenderTarget& present, const RenderTarget& past, double kept,
               const RenderTarget& onto) const;

    Gpu* gpu_;
    std::optional<Passes> passes_;
    std::optional<Glow> glow_;
    std::list<Sheet> sheets_;  ///< The last used first.
};

}  // namespace sunaba
