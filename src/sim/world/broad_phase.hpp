#pragma once

#include "sim/world/buffers.hpp"

namespace sunaba {

/// Makes the tick's list of contacts: finds the pairs, carries over what they had in the last tick, and
/// sorts them into colours that can each be solved at once.
class BroadPhase {
public:
    BroadPhase(Gpu& gpu, WorldBuffers& buffers);

    void run(const Scene& scene);

private:
    void for_each_pair(const Program& kernel, const Scene& scene) const;

    WorldBuffers* buffers_;
    Program bin_, find_pairs_, plan_, carry_, bid_, take_, tally_, place_;
};

}  // namespace sunaba
