#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "core/scene.hpp"
#include "core/table.hpp"
#include "gpu/buffer.hpp"

namespace sunaba {

/// What went into a tick, for a simulation that may have to do it again.
struct PastTick {
    std::shared_ptr<const Scene> scene{};
    std::int64_t tick = 0;
    std::vector<Pointer> pointers{};
    std::shared_ptr<const Silhouette> silhouette{};
    std::vector<std::byte> host{};  ///< LastingState::host as the tick began.
};

/// All that a simulation carries from one tick to the next. Reset, hash, snapshot and restore walk it.
struct LastingState {
    std::vector<Buffer*> buffers{};
    std::span<std::byte> host{};              ///< One plain struct without padding.
    std::vector<Buffer*> unhashed{};          ///< Lasting too, but in an order that differs from run to run.
    std::span<std::byte> unhashed_host{};     ///< What only steers the work or the picture.
    std::vector<PastTick>* recent = nullptr;  ///< The ticks that the GPU may yet turn out to have stalled in.
};

/// One kind of scene, stepped on the GPU. It keeps no copy of the scene and opens no file.
class Simulation {
public:
    Simulation() = default;
    virtual ~Simulation() = default;
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;

    [[nodiscard]] virtual LastingState state() = 0;

    /// Whether it can run another scene of its kind with the kernels that it has.
    [[nodiscard]] virtual bool suits(const Scene& /*scene*/) const { return true; }

    /// Sizes the buffers, before a start or a restore. Throws an InputError, before any change, if the scene
    /// cannot start or is past the device's limits.
    virtual void allocate(const Scene& scene) = 0;

    /// Writes what the scene starts with into a state of zeros. `reshape` follows.
    virtual void start(const Scene& /*scene*/) {}

    /// Rebuilds what follows from the scene, and keeps the motion.
    virtual void reshape(const Scene& scene) = 0;

    /// Takes the pointers for the steps and pictures that follow.
    virtual void point(const Scene& scene, std::span<const Pointer> pointers) = 0;

    /// Takes the silhouette, or none, for the steps that follow.
    virtual void shade(const std::shared_ptr<const Silhouette>& /*silhouette*/) {}

    /// Carries out an action of its own kind, and ignores others.
    virtual void act(const Scene& /*scene*/, Action /*action*/) {}

    /// The entry of its scene's list of shapes that it is at.
    [[nodiscard]] virtual std::size_t entry() const { return 0; }

    /// Advances from `tick` to the next.
    virtual void step(const Scene& scene, std::int64_t tick) = 0;

    /// Whether the steps that follow should sum up each contact's impulses, even where that costs time.
    virtual void keep_records(bool /*wanted*/) {}

    /// Does what the GPU has left undone of the last few ticks. Reads back, so it blocks.
    virtual void catch_up() {}

    /// Catches up, and throws a Breakdown if the state can no longer be trusted.
    virtual void check(const Scene& /*scene*/) {}

    /// A hash of the unhashed state, whatever the order of its lists. Reads back, so it blocks.
    [[nodiscard]] virtual std::uint64_t hash_of_the_rest() const { return 0; }

    /// One row for each grain or ball, in id order. Reads back, so it blocks.
    [[nodiscard]] virtual Table read_state(const Scene& scene) const = 0;

    /// The same rows, with what colours and faces it has.
    [[nodiscard]] virtual Cloud read_cloud(const Scene& scene) const { return {read_state(scene)}; }

    /// One row that sums up the state. Reads back, so it blocks.
    [[nodiscard]] virtual Table read_statistics(const Scene& scene) const = 0;
};

}  // namespace sunaba
