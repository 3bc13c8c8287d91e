#pragma once

#include "sim/world/links/batch_kernel.hpp"

namespace sunaba {

[[nodiscard]] layout::Pose pose_at(const RigDef& rig, double seconds);

/// What linked things need before and after a tick, whichever solver steps them: rigs and pins are moved,
/// the links of erased balls go, and then the joints' rotations and the trails follow the new places.
class Linkage {
public:
    Linkage(Gpu& gpu, WorldBuffers& buffers);

    /// For a world that starts, or goes on from `tick` after an edit.
    void start(const Scene& scene, std::int64_t tick);
    /// `disturbed` is whether pointers or sinks have acted.
    void begin_tick(const Scene& scene, std::int64_t tick, bool disturbed, bool resumes);
    void end_tick(const Scene& scene) const { follow(scene, true); }

private:
    void pose_rigs(const Scene& scene, std::int64_t tick);
    void follow(const Scene& scene, bool at_end) const;

    WorldBuffers* buffers_;
    Program pins_, sever_;
    BatchKernel joints_;
    Program trails_;
};

}  // namespace sunaba
