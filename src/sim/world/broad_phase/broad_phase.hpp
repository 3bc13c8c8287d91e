#pragma once

#include "sim/world/broad_phase/planner.hpp"
#include "sim/world/interact/pointer_kernel.hpp"

namespace sunaba {

/// Wakes what will be hit in a slice of a tick, and finds the pairs of things that may touch.
class BroadPhase {
public:
    /// The planner must outlive it.
    BroadPhase(Gpu& gpu, WorldBuffers& buffers, const Planner& planner);

    /// Call first in a slice, before anything marks an island to be woken.
    void clear();
    void run(const Scene& scene, const SearchDef& search);

private:
    void find_pairs(const Scene& scene, bool after_hits);

    WorldBuffers* buffers_;
    const Planner* planner_;
    PointerKernel check_, bin_;
    Program mark_reached_, wake_, find_pairs_, find_colliders_, count_hits_, predict_hits_;
    std::optional<Program> find_solid_colliders_;
};

}  // namespace sunaba
