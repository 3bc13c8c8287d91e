#pragma once

#include "gpu/late_copies.hpp"
#include "gpu/layouts.hpp"
#include "gpu/lazy_program.hpp"
#include "sim/world/buffers.hpp"

namespace sunaba {

/// A world summed up in single precision, for the plots. Pinned balls are left out.
struct Reading {
    std::int64_t tick = 0;
    float kinetic = 0;
    float potential = 0;
    float balls = 0;
    float sleepers = 0;
    glm::vec3 momentum{};
    float rms_speed = 0;
    float contacts = 0;
    float max_overlap = 0;  ///< A share of the smaller radius.
    float pairs = 0;
    float squared_strains = 0;  ///< Summed over the links.
    float bin_width = 0;        ///< m/s
    std::array<std::uint32_t, layout::histogram_bins> speeds{};
};

/// Takes readings of a running world on the GPU, without ever waiting for it.
class Monitor {
public:
    Monitor(Gpu& gpu, const WorldBuffers& buffers);

    /// Starts a reading of the present state, and returns the one that was started a few calls ago.
    std::optional<Reading> exchange(const Scene& scene, std::int64_t tick, float bin_width);
    /// Drops the readings that are on their way.
    void forget() { started_.fill(std::nullopt); }

private:
    const WorldBuffers* buffers_;
    Buffer sums_;
    LateCopies late_;
    Program sum_;
    LazyProgram sum_bodies_;
    std::array<std::optional<Reading>, LateCopies::delay> started_{};
    std::size_t oldest_ = 0;
};

}  // namespace sunaba
