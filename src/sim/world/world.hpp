#pragma once

#include "gpu/late_copies.hpp"
#include "sim/world/broad_phase/broad_phase.hpp"
#include "sim/world/colouring/colouring.hpp"
#include "sim/world/interact/interactions.hpp"
#include "sim/world/links/linkage.hpp"
#include "sim/world/readout/readout.hpp"
#include "sim/world/setup/carry_over.hpp"
#include "sim/world/setup/start.hpp"
#include "sim/world/sleep/islands.hpp"
#include "sim/world/solve/pbd_stepper.hpp"
#include "sim/world/solve/stepper.hpp"

namespace sunaba {

/// Discs or spheres that collide with each other and with obstacles, and the links between them.
class World final : public Simulation {
public:
    World(Gpu& gpu, const Scene& scene);

    LastingState state() override;
    [[nodiscard]] bool suits(const Scene& scene) const override;
    void allocate(const Scene& scene) override;
    void start(const Scene& scene) override;
    /// Wakes every ball, since what held it may have changed.
    void reshape(const Scene& /*scene*/) override { lasting_.wakes_all = 1; }
    void point(const Scene& scene, std::span<const Pointer> pointers) override;
    /// Throws a Breakdown a few ticks after contacts were lost or the numbers blew up.
    void step(const Scene& scene, std::int64_t tick) override;
    void check(const Scene& scene) const override;
    [[nodiscard]] std::uint64_t hash_of_the_rest() const override;
    [[nodiscard]] Table read_state(const Scene& /*scene*/) const override { return read().state(); }
    [[nodiscard]] Cloud read_cloud(const Scene& scene) const override { return read().cloud(scene); }
    [[nodiscard]] Table read_statistics(const Scene& scene) const override {
        return read().statistics(scene);
    }

    /// Reads back, so it blocks.
    [[nodiscard]] Readout read() const { return {buffers_, start_}; }
    [[nodiscard]] Moment moment(const Scene& scene) const;
    /// Call after `start`, to go on from a moment of the scene as it was before an edit.
    void resume(const Scene& scene, std::int64_t tick, const Moment& moment);
    [[nodiscard]] const LinkPlan& links() const { return start_.links(); }
    [[nodiscard]] glm::dvec3 drag_of(std::size_t collider) const { return colliders_.drag_of(collider); }
    [[nodiscard]] const WorldBuffers& buffers() const { return buffers_; }

private:
    struct Lasting {
        Colliders::Lasting colliders;
        PointerSlots::Lasting pointers;
        std::int64_t births;  ///< Tried so far.
        std::uint64_t wakes_all;
        std::int64_t tick;  ///< See WorldBuffers::tick.
    };

    struct Watch {
        std::size_t reported_pairs;
        std::size_t quiet_ticks;  ///< Since anything came from outside.
    };

    static void throw_faults(const Scene& scene, std::span<const std::uint32_t> report);
    void forget_reports();
    void get_ready(const Scene& scene, std::int64_t tick);
    [[nodiscard]] bool keeps_time() const { return buffers_.linked || buffers_.links.trail_total > 0; }
    void find_contacts(const Scene& scene, bool wakes_all);
    void advance(const Scene& scene, std::int64_t tick, bool wakes_all);
    Stepper& stepper_for(const Scene& scene);

    Gpu* gpu_;
    Lasting lasting_{};
    WorldBuffers buffers_;
    Start start_;
    Colliders colliders_;
    PointerSlots pointer_slots_;
    Interactions interactions_;
    Planner planner_;
    BroadPhase broad_phase_;
    Colouring colouring_;
    Islands islands_;
    // Each is compiled when a scene first needs it.
    std::optional<Linkage> linkage_;
    std::optional<PbdStepper> pbd_stepper_;
    std::optional<ConstraintStepper> constraint_stepper_;
    std::optional<SimpleStepper> simple_stepper_;
    std::vector<Pointer> pointers_;
    LateCopies late_reports_;
    Watch watch_{};
};

}  // namespace sunaba
