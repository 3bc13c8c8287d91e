#pragma once

#include "sim/world/broad_phase/planner.hpp"

namespace sunaba {

/// Wakes what will be hit in this tick, and finds the pairs of things that may touch.
class BroadPhase {
public:
    /// The planner must outlive it.
    BroadPhase(Gpu& gpu, WorldBuffers& buffers, const Planner& planner);

    /// Call first in a tick, before anything marks an island to be woken.
    void clear();
    void run(const Scene& scene, bool wakes_all);

private:
    void search(const Scene& scene, std::uint32_t stage);

    WorldBuffers* buffers_;
    const Planner* planner_;
    Program bin_, mark_reached_, wake_, find_pairs_, find_colliders_, count_hits_, predict_hits_;
};

}  // namespace sunaba
