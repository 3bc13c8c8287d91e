// Lets a running world go on through an edit of its scene.
#pragma once

#include "sim/world/buffers.hpp"
#include "sim/world/links/link_plan.hpp"
#include "sim/world/rigid/rigid_carry_over.hpp"

namespace sunaba {

/// What is worth keeping of a running world.
struct Moment {
    Scene scene;
    std::vector<glm::vec4> positions{}, motions{}, orientations{};
    std::vector<std::uint32_t> statuses{};
    std::vector<glm::uvec4> sources{};
    std::vector<glm::vec4> films{};       ///< Empty in a world without liquid.
    std::vector<glm::vec4> link_loads{};  ///< In the scene's order,
    std::vector<CordLoads> cord_loads{};  ///< as are these.
    std::vector<glm::dvec3> drags{};      ///< Of the colliders.
    std::int64_t births = 0;
    RigidMoment rigids{};
    Sameness sameness = Sameness::by_start;
};

/// Reads back, so it blocks. The drags, the births and the rigid bodies are left to the caller.
[[nodiscard]] Moment moment_of(const Scene& scene, const WorldBuffers& buffers, const LinkPlan& plan);

/// Gives the balls of a world that has just started the motion that they had before its scene was edited.
/// A ball is the same one if it starts at the same place, or is of an unchanged fill or emitter. Returns the
/// id that each ball had in the moment, or -1.
std::vector<std::int64_t> carry_over(const Moment& moment, const Scene& scene, WorldBuffers& buffers,
                                     const LinkPlan& plan);

}  // namespace sunaba
