#pragma once

#include "sim/world/interact/pointer_kernel.hpp"
#include "sim/world/links/batch_kernel.hpp"
#include "sim/world/liquid/liquid.hpp"
#include "sim/world/rigid/rigid_solver.hpp"
#include "sim/world/step_values.hpp"

namespace sunaba {

/// One way of taking the balls through the substeps of a slice.
class Stepper {
public:
    Stepper(Gpu& gpu, WorldBuffers& world_buffers);
    virtual ~Stepper() = default;
    Stepper(const Stepper&) = delete;
    Stepper& operator=(const Stepper&) = delete;

    /// What takes its steps beside the balls. Each is null in a world that has none.
    struct Partners {
        const RigidSolver* rigids;
        const Liquid* liquid;
    };

    /// No more than `most_balls` can be present.
    void run(const Scene& scene, Slice slice, std::int64_t most_balls, Partners partners);

protected:
    /// A kernel for each kind of group that the contacts are listed in.
    struct GroupKernels {
        GroupKernels(Gpu& gpu, const WorldBuffers& buffers, const ProgramDef& def);
        Program colours, colliders, overflow;
    };

    struct JacobiPass {
        std::uint32_t group;
        bool counts_first;  ///< A first launch only finds the contacts that will act.
        bool is_free;       ///< The change is no part of the next warm start.
    };

    /// `done` counts the substeps from the tick's start.
    virtual void substep(const Scene& scene, Slice slice, std::uint32_t done) = 0;

    /// With `warms`, each ball also gets again what its contacts gave it in the last substep.
    void accelerate(const Scene& scene, std::uint32_t done, bool warms) const;
    void launch_group(const Program& kernel, const Scene& scene, std::uint32_t group) const;
    /// Each that can be in use, one after the other.
    void for_each_colour(const Program& kernel, const Scene& scene) const;
    /// Call last in a pass, so that a wall has the last word.
    void for_the_colliders(const Program& kernel, const Scene& scene) const;
    /// Runs a kernel over a group whose contacts may share balls, and adds what they summed up.
    void by_jacobi(const Program& kernel, const Scene& scene, JacobiPass pass) const;
    void move(const Scene& scene) const;

    Gpu* owner;
    WorldBuffers* buffers;
    const RigidSolver* rigids = nullptr;
    const Liquid* liquid = nullptr;

private:
    PointerKernel accelerate_;
    std::optional<PointerKernel> accelerate_steered_;
    Program add_sums_, move_, finish_;
    std::uint32_t ball_colours_in_use_ = 0;
};

/// The response `constraint`: the contacts, links and hinges are solved together, as soft constraints.
class ConstraintStepper final : public Stepper {
public:
    ConstraintStepper(Gpu& gpu, WorldBuffers& world_buffers);

    /// Finds where the contacts of solids touch, once the balls have made that many moves in the tick.
    void locate(const Scene& scene, Slice slice, std::uint32_t moves_done) const;

private:
    struct LinkKernels {
        LinkKernels(Gpu& gpu, const WorldBuffers& buffers);
        BatchKernel links, hinges;
        Program locate, solids, solids_bounce;
    };

    void substep(const Scene& scene, Slice slice, std::uint32_t done) override;
    [[nodiscard]] const Program* plain_kernel(const Scene& scene);
    void solve(const Scene& scene, Slice slice, std::uint32_t pass, std::uint32_t moves_done);
    void solve_contacts(const Scene& scene, Slice slice, std::uint32_t pass, float elapsed);
    void solve_solids(const Scene& scene, std::uint32_t pass, float elapsed) const;
    void solve_links(const Scene& scene, std::uint32_t pass, float elapsed) const;
    void solve_cords(const Scene& scene, std::uint32_t pass);

    GroupKernels solve_, bounce_;
    Program move_on_, record_;
    /// Without and with rolling. Each is compiled when a scene first needs it.
    std::array<std::optional<Program>, 2> plain_;
    std::optional<LinkKernels> link_kernels_;
    std::optional<BatchKernel> cords_;
};

/// The responses of shaders/world/responses.glsl, which take one contact at a time, and swept detection.
class SimpleStepper final : public Stepper {
public:
    SimpleStepper(Gpu& gpu, WorldBuffers& world_buffers);

private:
    void substep(const Scene& scene, Slice slice, std::uint32_t done) override;
    void bid(const Scene& scene, float least_closing);
    void sweep(const Scene& scene);

    GroupKernels respond_;
    Program bid_, take_, move_swept_;
};

}  // namespace sunaba
