#pragma once

#include "gpu/lazy_program.hpp"
#include "sim/world/buffers.hpp"

namespace sunaba {

/// Puts each group of touching balls and bodies to sleep once all of them are still.
class Islands {
public:
    Islands(Gpu& gpu, WorldBuffers& buffers);

    /// Call at the end of each tick.
    void run(const Scene& scene, std::int64_t tick);

private:
    void join_bodies(const Scene& scene) const;

    WorldBuffers* buffers_;
    Program part_, join_, join_links_, veto_, sleep_;
    LazyProgram part_bodies_, join_pairs_, join_touches_, join_solid_touches_, join_joints_, veto_bodies_,
        sleep_bodies_;
};

}  // namespace sunaba
