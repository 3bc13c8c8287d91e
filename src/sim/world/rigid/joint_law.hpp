#pragma once

#include "core/rigid/rigid_set.hpp"
#include "gpu/layouts.hpp"

namespace sunaba {

/// As a shader takes a quaternion.
[[nodiscard]] inline glm::vec4 texel_of(glm::dquat turn) {
    return {turn.x, turn.y, turn.z, turn.w};
}

/// What the solver needs of one of the set's joints. `world` is the number that stands for no body.
[[nodiscard]] layout::JointLaw law_of(const JointDef& joint, std::array<std::int64_t, 2> ends,
                                      const RigidSet& set, std::uint32_t world, bool in_3d);

}  // namespace sunaba
