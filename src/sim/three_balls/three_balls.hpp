#pragma once

#include <optional>

#include "gpu/layouts.hpp"
#include "gpu/program.hpp"
#include "sim/simulation.hpp"

namespace sunaba {

/// A white ball that nudges three others off their held positions. The rule is in shaders/three_balls/.
class ThreeBalls final : public Simulation {
public:
    explicit ThreeBalls(Gpu& gpu);

    LastingState state() override { return {{&balls_}, std::as_writable_bytes(std::span(&host_, 1))}; }
    void allocate(const Scene& /*scene*/) override {}
    void reshape(const Scene& scene) override { hold(scene, false); }
    /// The first pointer takes over the white ball.
    void point(const Scene& scene, std::span<const Pointer> pointers) override;
    void act(const Scene& scene, Action action) override;
    void step(const Scene& scene, std::int64_t tick) override;
    [[nodiscard]] Table read_state(const Scene& scene) const override;
    [[nodiscard]] Table read_statistics(const Scene& scene) const override;

    [[nodiscard]] const Buffer& balls() const { return balls_; }

private:
    struct HostState {
        double turns = 0;  ///< How far the white ball is along its noise path.
        std::int64_t pulses = 0;
    };

    void hold(const Scene& scene, bool pulse);
    void set_path(const Program& kernel) const;

    HostState host_;
    std::optional<glm::vec3> hand_;
    Buffer balls_;
    Program hold_;
    Program step_;
};

}  // namespace sunaba
