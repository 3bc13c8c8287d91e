#pragma once

#include "gpu/lazy_program.hpp"
#include "sim/world/links/batch_kernel.hpp"
#include "sim/world/step_values.hpp"

namespace sunaba {

/// Takes the rigid bodies through the substeps of a slice, beside the balls. Each kernel is compiled when a
/// scene first needs it.
class RigidSolver {
public:
    RigidSolver(Gpu& gpu, WorldBuffers& buffers);

    void begin_tick(const Scene& scene, std::int64_t tick, bool colliders_move);
    /// Each of these follows the same step of the balls.
    void accelerate(const Scene& scene, std::uint32_t done, bool warms) const;
    void solve(const Scene& scene, std::uint32_t pass, std::uint32_t moves_done, bool has_contacts) const;
    void move(const Scene& scene, std::uint32_t moves_done) const;
    void record(const Scene& scene) const;
    void finish(const Scene& scene, Slice slice) const;

private:
    /// A kernel for what only starts warm, for bounces, and for the other passes.
    class PassKernels {
    public:
        PassKernels(Gpu& gpu, const ProgramDef& def, bool has_warm_start);
        [[nodiscard]] const Program& for_pass(std::uint32_t pass) const;

    private:
        LazyProgram usual_, bounce_;
        std::optional<LazyProgram> warm_start_;
    };

    [[nodiscard]] const Program& accelerate_kernel(const Scene& scene, bool with_pointers) const;
    void solve_shared(const Scene& scene, std::uint32_t pass) const;
    void solve_colours(const Scene& scene, std::uint32_t pass) const;
    void follow(const Scene& scene) const;

    WorldBuffers* buffers_;
    std::array<LazyProgram, 4>
        accelerate_;  ///< By whether a pointer is down, and then by whether there are forces.
    PassKernels colours_, in_turn_, overflow_, touches_, solid_touches_;
    LazyProgram add_sums_, add_to_corners_, gather_, follow_, move_, move_driven_, record_, finish_;
    std::optional<BatchKernel> joints_;
    bool colliders_move_ = false;
};

}  // namespace sunaba
