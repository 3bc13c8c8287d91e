#pragma once

#include "sim/world/buffers.hpp"

namespace sunaba {

/// Puts each group of touching balls to sleep once all of them are still.
class Islands {
public:
    Islands(Gpu& gpu, WorldBuffers& buffers);

    /// Call at the end of each tick.
    void run(const Scene& scene, std::int64_t tick);

private:
    WorldBuffers* buffers_;
    Program part_, join_, join_links_, veto_, sleep_;
};

}  // namespace sunaba
