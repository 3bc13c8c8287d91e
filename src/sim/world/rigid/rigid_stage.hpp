#pragma once

#include "sim/world/rigid/rigid_interactions.hpp"
#include "sim/world/rigid/rigid_search.hpp"
#include "sim/world/rigid/rigid_solver.hpp"

namespace sunaba {

/// All the kernels of the rigid bodies.
struct RigidStage {
    RigidStage(Gpu& gpu, WorldBuffers& buffers)
        : features(buffers.rigids.features),
          has_joints(buffers.rigids.joint_total > 0),
          interactions(gpu, buffers),
          search(gpu, buffers),
          solver(gpu, buffers) {}

    /// Whether they are the variants that those bodies need.
    [[nodiscard]] bool suits(const RigidLayout& rigids) const {
        return rigids.features == features && (has_joints || rigids.joint_total == 0);
    }

    RigidLayout::Features features;
    bool has_joints;
    RigidInteractions interactions;
    RigidSearch search;
    RigidSolver solver;
};

}  // namespace sunaba
