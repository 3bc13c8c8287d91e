#pragma once

#include "core/scene.hpp"
#include "gpu/layouts.hpp"

namespace sunaba {

/// The colliders and the rigid bodies as they stand at tick 0, which a fill keeps clear of.
class Walls {
public:
    /// The scene must outlive it.
    explicit Walls(const Scene& scene);

    [[nodiscard]] bool leave_room(glm::dvec3 centre, double radius) const;

private:
    std::vector<layout::Collider> colliders_;
    std::span<const RigidBody> bodies_;
    PartTree boxes_;  ///< One part for each body.
};

}  // namespace sunaba
