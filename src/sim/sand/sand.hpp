#pragma once

#include "gpu/layouts.hpp"
#include "gpu/program.hpp"
#include "sim/simulation.hpp"

namespace sunaba {

/// Grains that pointers push away and that flow back. The rule is in shaders/sand/stages.glsl.
class Sand final : public Simulation {
public:
    explicit Sand(Gpu& gpu);

    /// The most grains that the device's largest storage block holds.
    [[nodiscard]] static std::int64_t max_count(const DeviceLimits& limits);

    LastingState state() override { return {.buffers = {&grains_, &offsets_}}; }
    void allocate(const Scene& scene) override;
    void reshape(const Scene& scene) override;
    void point(const Scene& scene, std::span<const Pointer> pointers) override;
    void step(const Scene& scene, std::int64_t tick) override;
    [[nodiscard]] Table read_state(const Scene& scene) const override;
    [[nodiscard]] Table read_statistics(const Scene& scene) const override;

    [[nodiscard]] std::size_t count() const { return grains_.size() / sizeof(layout::Grain); }
    [[nodiscard]] const Buffer& grains() const { return grains_; }
    [[nodiscard]] const Buffer& offsets() const { return offsets_; }
    [[nodiscard]] const Buffer& strokes() const { return strokes_; }
    [[nodiscard]] std::uint32_t stroke_count() const { return stroke_count_; }

private:
    [[nodiscard]] Program make_step(Gpu& gpu, std::vector<std::string_view> switches) const;

    const Device* device_;
    Buffer grains_;
    Buffer offsets_;  ///< A vec2 for each grain: its position minus its rest position.
    Buffer strokes_;
    std::uint32_t stroke_count_ = 0;
    bool one_push_ = false;
    Program scatter_;
    Program step_;
    Program step_one_push_;
};

}  // namespace sunaba
