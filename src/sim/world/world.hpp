#pragma once

#include "sim/world/broad_phase.hpp"
#include "sim/world/solver.hpp"

namespace sunaba {

/// Discs or spheres that collide with each other and with fixed obstacles.
class World final : public Simulation {
public:
    World(Gpu& gpu, const Scene& scene);

    LastingState state() override { return buffers_.lasting(); }
    void allocate(const Scene& scene) override { buffers_.allocate(scene, *device_); }
    void start(const Scene& scene) override;
    void reshape(const Scene& /*scene*/) override {}
    void point(const Scene& scene, std::span<const Pointer> pointers) override;
    /// Throws an Error a few ticks after contacts were lost or the numbers blew up.
    void step(const Scene& scene, std::int64_t tick) override;
    void check() const override;
    [[nodiscard]] Table read_state(const Scene& scene) const override;
    [[nodiscard]] Table read_statistics(const Scene& scene) const override;

    [[nodiscard]] const WorldBuffers& buffers() const { return buffers_; }

private:
    void report(std::span<const std::uint32_t> faults) const;

    Device* device_;
    WorldBuffers buffers_;
    BroadPhase broad_phase_;
    Solver solver_;
    std::vector<double> masses_;
    std::uint32_t pointer_total_ = 0;
    /// Copies of the faults of the last few ticks. The oldest is done, so reading it does not stall.
    std::vector<Buffer> late_faults_;
};

}  // namespace sunaba
