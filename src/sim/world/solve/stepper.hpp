#pragma once

#include "sim/world/links/batch_kernel.hpp"

namespace sunaba {

/// One way of taking the balls through a substep, once gravity has acted: its contacts, and its move.
class Stepper {
public:
    Stepper(Gpu& gpu, WorldBuffers& world_buffers);
    virtual ~Stepper() = default;
    Stepper(const Stepper&) = delete;
    Stepper& operator=(const Stepper&) = delete;

    /// Runs all the substeps of a tick. No more than `most_balls` can be present.
    void run(const Scene& scene, std::int64_t most_balls);

protected:
    virtual void substep(const Scene& scene, std::uint32_t done) = 0;

    /// Runs a kernel for each colour that can be in use, one after the other.
    void for_each_colour(const Program& between_balls, const Program& with_colliders,
                         const Scene& scene) const;
    /// A first pass, which only finds the overflow contacts that will act.
    void count_the_overflow(const Program& kernel, const Scene& scene) const;
    void for_the_overflow(const Program& kernel, const Scene& scene) const;
    /// Adds what the overflow contacts summed up. A free change is no part of the next warm start.
    void add_jacobi_sums(const Scene& scene, bool is_free) const;
    void move(const Scene& scene) const;

    WorldBuffers* buffers;

private:
    void launch_colour(const Program& kernel, const Scene& scene, std::uint32_t colour) const;

    Program accelerate_, accelerate_by_pointer_, add_sums_, move_, finish_;
    std::uint32_t ball_colours_in_use_ = 0;
};

/// The response `constraint`: the contacts, links and hinges are solved together, as soft constraints.
class ConstraintStepper final : public Stepper {
public:
    ConstraintStepper(Gpu& gpu, WorldBuffers& world_buffers);

private:
    struct Kernels {
        Program between_balls, with_colliders, overflow;
    };

    void substep(const Scene& scene, std::uint32_t done) override;
    [[nodiscard]] const Program& between_balls(const Scene& scene, std::uint32_t pass,
                                               bool ends_substep) const;
    void solve(const Scene& scene, std::uint32_t pass, std::uint32_t moves_done) const;

    struct LinkKernels {
        LinkKernels(Gpu& gpu, const WorldBuffers& buffers);
        BatchKernel links, hinges;
    };

    void solve_links(const Scene& scene, std::uint32_t pass, float elapsed) const;

    Kernels solve_, bounce_;
    Program plain_, plain_recording_;
    std::optional<LinkKernels> link_kernels_;
};

/// The responses of shaders/world/responses.glsl, which take one contact at a time, and swept detection.
class SimpleStepper final : public Stepper {
public:
    SimpleStepper(Gpu& gpu, WorldBuffers& world_buffers);

private:
    void substep(const Scene& scene, std::uint32_t done) override;
    void bid(const Scene& scene, float least_closing);
    void sweep(const Scene& scene);

    Program respond_, respond_overflow_, bid_, take_, move_swept_;
};

}  // namespace sunaba
