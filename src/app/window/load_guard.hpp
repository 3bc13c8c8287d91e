#pragma once

#include "app/window/toolbox.hpp"

namespace sunaba {

/// About what a tick of a world costs, in units of one disc for one substep. It is 0 for any other scene.
[[nodiscard]] double work_of_tick(const Scene& scene);

/// The work that the device does in a second or so.
[[nodiscard]] double work_of_a_second(const DeviceInfo& device);

/// Keeps a heavy world from freezing the window.
class LoadGuard {
public:
    explicit LoadGuard(double most_work) : most_work_(most_work), most_spare_pairs_(most_work) {}

    /// Call before a frame's ticks. It pauses a world that is too heavy, until it is light enough or is
    /// played all the same. The values stand.
    void check(Player& player, const Toolbox& toolbox, Notices& notices);
    /// Throws an InputError if the edits would start the world again with a vast list of pairs. A pause
    /// cannot help there, since the list is made at once.
    void check_start(const Scene& scene, const std::vector<Edit>& edits) const;
    /// From now on the present scene may play, and any that is not much heavier.
    void allow(const Session& session);
    [[nodiscard]] bool is_holding() const { return is_holding_; }

private:
    double most_work_;
    double most_spare_pairs_;  ///< Making room for a pair takes about a unit of work.
    bool is_holding_ = false;
};

}  // namespace sunaba
