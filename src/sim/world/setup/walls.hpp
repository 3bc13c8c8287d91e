#pragma once

#include "core/scene.hpp"
#include "gpu/layouts.hpp"

namespace sunaba {

/// The colliders and the rigid bodies as they stand at tick 0, which a fill keeps clear of.
class Walls {
public:
    /// The scene must outlive it. It leaves out what came after that Identity::arrival.
    Walls(const Scene& scene, std::uint64_t arrival);

    [[nodiscard]] bool leave_room(glm::dvec3 centre, double radius) const;

private:
    std::vector<layout::Collider> colliders_;
    std::vector<const RigidBody*> bodies_;
    PartTree boxes_;  ///< One part for each body.
};

}  // namespace sunaba
