#pragma once

#include "app/window/workbench.hpp"

namespace sunaba {

/// About what a tick of a world costs, in units of one disc for one substep. It is 0 for any other scene.
[[nodiscard]] double work_of_tick(const Scene& scene);

/// The work that the device does in a second or so.
[[nodiscard]] double work_of_a_second(const DeviceInfo& device);

/// Pauses a world before a tick that would freeze the window, whatever made it so heavy. The values stand,
/// and playing again runs it all the same.
class LoadGuard {
public:
    explicit LoadGuard(double most_work) : most_work_(most_work) {}

    /// Call before a frame's ticks. A world that it has paused goes on once it is light enough.
    void check(Workbench& workbench);
    /// From now on the present scene may play, and any that is not much heavier.
    void allow(const Session& session);
    [[nodiscard]] bool is_holding() const { return is_holding_; }

private:
    double most_work_;
    bool is_holding_ = false;
};

}  // namespace sunaba
