#pragma once

#include <list>
#include <map>

#include "gpu/late_copies.hpp"
#include "sim/world/broad_phase/broad_phase.hpp"
#include "sim/world/colouring/colouring.hpp"
#include "sim/world/faults.hpp"
#include "sim/world/interact/interactions.hpp"
#include "sim/world/interact/members.hpp"
#include "sim/world/links/linkage.hpp"
#include "sim/world/readout/readout.hpp"
#include "sim/world/rigid/rigid_stage.hpp"
#include "sim/world/setup/carry_over.hpp"
#include "sim/world/setup/start.hpp"
#include "sim/world/sleep/islands.hpp"
#include "sim/world/solve/pbd_stepper.hpp"
#include "sim/world/solve/stepper.hpp"
#include "sim/world/steer/steering.hpp"

namespace sunaba {

/// Discs or spheres that collide with each other and with obstacles, the links between them, rigid
/// bodies and liquid.
class World final : public Simulation {
public:
    World(Gpu& gpu, const Scene& scene);

    LastingState state() override;
    [[nodiscard]] bool suits(const Scene& scene) const override;
    void allocate(const Scene& scene) override;
    void start(const Scene& scene) override;
    /// Wakes every ball, since what held it may have changed.
    void reshape(const Scene& /*scene*/) override { lasting_.news |= wakes_all_things; }
    void point(const Scene& scene, std::span<const Pointer> pointers) override;
    void shade(const std::shared_ptr<const Silhouette>& silhouette) override { silhouette_ = silhouette; }
    /// Throws a Breakdown a few ticks after a crowd formed or the numbers blew up.
    void step(const Scene& scene, std::int64_t tick) override;
    void keep_records(bool wanted) override { buffers_.wants_records = wanted; }
    void catch_up() override { static_cast<void>(caught_up_report()); }
    void check(const Scene& scene) override { throw_faults(scene, caught_up_report()); }
    [[nodiscard]] std::uint64_t hash_of_the_rest() const override;
    [[nodiscard]] Table read_state(const Scene& scene) const override { return read().state(scene); }
    [[nodiscard]] Cloud read_cloud(const Scene& scene) const override { return read().cloud(scene); }
    [[nodiscard]] Table read_statistics(const Scene& scene) const override {
        return read().statistics(scene);
    }

    /// Reads back, so it blocks.
    [[nodiscard]] Readout read() const { return {buffers_, start_}; }
    [[nodiscard]] Moment moment(const Scene& scene) const;
    /// Call after `start`, to go on from a moment of the scene as it was before an edit.
    void resume(const Scene& scene, std::int64_t tick, const Moment& moment);

    // Changes between two ticks, to a world that has caught up. They read back, so they block.
    /// Gives them new places and motions, or takes them out.
    void change(Members members, std::span<const MemberState> states);
    [[nodiscard]] bool has_place_for(const BallDef& guest, std::size_t id) const {
        return start_.has_place_for(guest, id);
    }
    void put_guest(const Scene& scene, std::size_t place);
    /// Takes a scene that suits it. Each thing of both goes on, and so do most contacts. Throws an
    /// InputError, and changes nothing, if the scene cannot start.
    void amend(const Scene& before, const Scene& scene, std::int64_t tick);

    /// Of one of them. It is 0 for a fixed body.
    [[nodiscard]] double mass_of(const Scene& scene, Members members, std::size_t at) const;
    [[nodiscard]] const std::map<ThingId, std::uint64_t>& first_draws() const { return start_.first_draws(); }
    [[nodiscard]] const LinkPlan& links() const { return start_.links(); }
    [[nodiscard]] const RigidPlan& rigids() const { return start_.rigids(); }
    [[nodiscard]] Look look_of(std::size_t ball) const { return start_.look_of(ball); }
    [[nodiscard]] glm::dvec3 drag_of(std::size_t collider) const { return colliders_.drag_of(collider); }
    [[nodiscard]] const WorldBuffers& buffers() const { return buffers_; }

private:
    static constexpr std::uint64_t wakes_all_things = 1;
    static constexpr std::uint64_t came_or_went = 2;

    struct Lasting {
        Colliders::Lasting colliders;
        PointerSlots::Lasting pointers;
        std::int64_t births;  ///< Tried so far.
        std::uint64_t news;   ///< For the next tick.
        std::int64_t tick;    ///< See WorldBuffers::tick.
    };

    struct Watch {
        std::size_t reported_pairs;
        std::size_t quiet_ticks;  ///< Since anything came from outside.
        std::size_t calm_ticks;   ///< Since that, or since a ball was about to be fast.
    };

    /// What comes from outside in a tick.
    struct Outside {
        bool has_pointers, colliders_move;
        bool has_births;  ///< Or a program has put something in, moved it, or taken it out.
        bool wakes_all;

        [[nodiscard]] bool disturbs() const { return has_pointers || colliders_move || has_births; }
    };

    struct Steppers {
        std::optional<PbdStepper> pbd;
        std::optional<ConstraintStepper> constraint;
        std::optional<SimpleStepper> simple;
    };

    /// What went on through an edit.
    struct Resumed {
        std::vector<std::int64_t> balls;  ///< See carry_over.
        SameBodies bodies;
    };

    void forget_reports();
    /// Gives the buffers and the kernels what `start_` needs.
    void lay_out(const Scene& scene, WorldBuffers::Lists lists);
    Resumed resume_things(const Scene& scene, const Moment& moment);
    /// Once the colliders have their poses.
    void make_way(const Scene& scene, const Moment& before, const Resumed& resumed);
    void replace_bodies(const Scene& before, const Scene& scene, std::int64_t tick);
    void replace_things(const Scene& before, const Scene& scene, std::int64_t tick, bool keeps_grains);
    void fit_rigid_stage();
    void follow_settings(const Scene& scene);
    [[nodiscard]] RigidMoment rigid_moment(const Scene& scene) const;
    /// Returns the bodies that went on.
    SameBodies resume_bodies(const RigidMoment& moment, const Scene& before, const Scene& scene,
                             Sameness sameness);
    void get_ready(const Scene& scene, std::int64_t tick);
    void find_first_contacts(const Scene& scene, std::int64_t tick);
    [[nodiscard]] bool keeps_time() const { return buffers_.linked || buffers_.links.trail_total > 0; }
    void heed(const WorldReport& report);
    [[nodiscard]] Outside begin_tick(const Scene& scene, std::int64_t tick, std::span<const Pointer> pointers,
                                     const std::shared_ptr<const Silhouette>& silhouette);
    void interact(const Scene& scene, bool colliders_move);
    /// A tick that stalled has had its interactions, and goes on from that slice.
    void run_tick(const Scene& scene, std::int64_t tick, Outside outside,
                  std::optional<std::uint32_t> stalled_slice);
    void run_slice(const Scene& scene, const SearchDef& search);
    void find_contacts(const Scene& scene, const SearchDef& search);
    /// Keeps what goes into this tick, in the spare place of `recent_`.
    void remember(const Scene& scene, std::int64_t tick);
    [[nodiscard]] WorldReport read_report() const;
    /// False if the lists cannot be made long enough.
    [[nodiscard]] bool end_stall(WorldReport report);
    void redo_from(const WorldReport& report);
    [[nodiscard]] WorldReport caught_up_report();
    Stepper& stepper_for(const Scene& scene);
    PbdStepper& pbd_stepper();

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
    // Each is compiled when a scene first needs it, and kept in case an edit needs it again.
    std::optional<Linkage> linkage_;
    std::optional<Liquid> liquid_;
    std::optional<Steering> steering_;
    std::list<RigidStage> rigid_stages_;
    RigidStage* rigid_stage_ = nullptr;  ///< The one that suits the bodies, if there are any.
    std::map<ContactFeatures, Steppers> steppers_;
    std::vector<Pointer> pointers_;
    std::shared_ptr<const Silhouette> silhouette_;
    LateCopies late_reports_;
    Watch watch_{};
    /// Oldest first: a place to spare, and then the ticks whose reports the host has not read.
    std::vector<PastTick> recent_{LateCopies::delay + 1};
};

}  // namespace sunaba
