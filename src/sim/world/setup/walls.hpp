#pragma once

#include "core/scene.hpp"
#include "gpu/layouts.hpp"
#include "sim/world/readout/rigid_readout.hpp"

namespace sunaba {

/// The colliders and the rigid bodies as they stand at one moment, which a fill keeps clear of.
class Walls {
public:
    // The scene must outlive it.
    /// At tick 0. It leaves out what came after that Identity::arrival.
    Walls(const Scene& scene, std::uint64_t arrival);
    Walls(const Scene& scene, std::vector<layout::Collider> colliders, std::span<const RigidState> bodies);

    [[nodiscard]] bool leave_room(glm::dvec3 centre, double radius) const;

private:
    struct Body {
        const Geometry* geometry = nullptr;
        Placement placement{};
    };

    std::vector<layout::Collider> colliders_;
    std::vector<Body> bodies_;
    PartTree boxes_;  ///< One part for each body.
};

}  // namespace sunaba
