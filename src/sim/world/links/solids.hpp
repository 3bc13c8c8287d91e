#pragma once

#include "core/scene.hpp"

namespace sunaba {

/// A segment or a triangle that collides. See shaders/world/solids.glsl.
struct Solid {
    glm::uvec3 balls;  ///< A segment has its last end twice.
    float radius;
    /// The id of its link, or the number of links and the id of its face.
    std::uint32_t id;
    bool meets_balls;
    Material material;
};

/// The solid links, and then the edges and faces of the solid bodies.
[[nodiscard]] std::vector<Solid> solids_of(const Scene& scene);

/// Whether the solids' corners keep them out of every collider, as they do where all are flat.
[[nodiscard]] bool corners_suffice(const Scene& scene, std::span<const BallDef> balls,
                                   std::span<const Solid> solids);

}  // namespace sunaba
