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
          has_films(buffers.features.has_films),
          interactions(gpu, buffers),
          search(gpu, buffers),
          solver(gpu, buffers) {}

    /// Whether they are the variants that those bodies need.
    [[nodiscard]] bool suits(const WorldBuffers& buffers) const {
        return buffers.rigids.features == features && (has_joints || buffers.rigids.joint_total == 0) &&
               buffers.features.has_films == has_films;
    }

    RigidLayout::Features features;
    bool has_joints;
    bool has_films;
    RigidInteractions interactions;
    RigidSearch search;
    RigidSolver solver;
};

}  // namespace sunaba
