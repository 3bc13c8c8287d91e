// From a tracker's coordinates to the picture's. Both run from 0 to 1, with y down.
#pragma once

#include <glm/mat3x3.hpp>

#include "app/live/tuio.hpp"
#include "core/scene.hpp"

namespace sunaba {

/// Clockwise from the top left.
using Quad = std::array<glm::dvec2, 4>;
extern const std::array<Key, 4> corner_keys;

/// The perspective map that takes the corners of the unit square to a quad's.
class Perspective {
public:
    /// None unless the quad is convex.
    [[nodiscard]] static std::optional<Perspective> onto(const Quad& quad);
    /// That of a scene's four corners.
    [[nodiscard]] static std::optional<Perspective> of(const Scene& scene);

    [[nodiscard]] Perspective inverse() const;
    /// None for a place on the far side of the horizon.
    [[nodiscard]] std::optional<glm::dvec2> map(glm::dvec2 place) const;

private:
    glm::dmat3 matrix_{1};
};

/// Has someone touch four targets in turn.
class Calibration {
public:
    /// Where the next one is in the picture.
    [[nodiscard]] glm::dvec2 target() const;

    /// Call in each frame. A touch counts where it lifts. Returns the edits after the fourth; throws an
    /// InputError instead if the four make no sense.
    std::optional<std::vector<Edit>> follow(std::span<const Touch> touches);

private:
    Quad touched_{};
    std::size_t done_ = 0;
    bool is_down_ = false;
};

}  // namespace sunaba
