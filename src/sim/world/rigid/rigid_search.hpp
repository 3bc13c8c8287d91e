#pragma once

#include "gpu/lazy_program.hpp"
#include "sim/world/broad_phase/planner.hpp"

namespace sunaba {

/// Finds what the rigid bodies touch in a slice of a tick: each other, the colliders, the balls and the
/// solids.
class RigidSearch {
public:
    RigidSearch(Gpu& gpu, WorldBuffers& buffers);

    /// Comes before the balls' search, whose plan stalls the world if the pairs do not fit. So it changes
    /// nothing that would make a second try come out otherwise.
    void find_pairs(const Scene& scene, const SearchDef& search);
    /// Comes after. It turns the pairs into manifolds, gives them and the touches their old loads, and sorts
    /// them.
    void find_contacts(const Scene& scene);

private:
    struct TouchKernels {
        TouchKernels(Gpu& gpu, const WorldBuffers& buffers, const std::vector<std::string_view>& switches);
        LazyProgram find_near, find, list;
    };

    void find_touches(const Scene& scene) const;
    void keep_manifolds(const Scene& scene, bool wakes_all) const;
    void wake(const Scene& scene, bool wakes_all) const;
    void plan(const Scene& scene, std::uint32_t stage) const;
    void collide(const Scene& scene);

    WorldBuffers* buffers_;
    Program bound_, wake_, plan_;
    TouchKernels of_balls_, of_solids_;
    LazyProgram predict_hits_, rouse_, keep_, find_pairs_, file_, collide_, colour_, tally_, place_;
};

}  // namespace sunaba
