#pragma once

#include "sim/world/buffers.hpp"

namespace sunaba {

/// Makes the tick's list of contacts: wakes what will be hit, finds the pairs, carries over what they had in
/// the last tick, and sorts them into colours that can each be solved at once.
class BroadPhase {
public:
    BroadPhase(Gpu& gpu, WorldBuffers& buffers);

    /// Call first in a tick, before anything marks an island to be woken.
    void clear();
    void run(const Scene& scene, bool wakes_all);

private:
    void plan(const Scene& scene, std::uint32_t stage) const;
    void search(const Scene& scene, std::uint32_t stage);
    void sort_pairs(const Scene& scene);

    WorldBuffers* buffers_;
    Program bin_, rouse_, wake_, find_pairs_, find_colliders_, count_knocks_, give_knocks_, plan_, carry_,
        bid_, take_, keep_, tally_, place_;
};

}  // namespace sunaba
