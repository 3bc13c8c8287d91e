#pragma once

#include <map>

#include "gpu/lazy_program.hpp"
#include "sim/world/step_values.hpp"

namespace sunaba {

/// The kernels of liquid. docs/liquid-solver.md explains them.
class Liquid {
public:
    Liquid(Gpu& gpu, WorldBuffers& buffers);

    /// Before a slice's search for pairs, since it marks the grains that must wake.
    void find_neighbours(const Scene& scene) const;
    /// After the balls have been accelerated, and before the contacts are solved.
    void push(const Scene& scene, Slice slice, std::uint32_t moves_done) const;

private:
    void add_walls(const Scene& scene, Slice slice, std::uint32_t moves_done) const;

    WorldBuffers* buffers_;
    Program check_, tally_, lay_out_, bin_, list_, place_;
    LazyProgram bodies_, soak_, buoy_;
    std::array<LazyProgram, 2> press_, push_, shear_;  ///< Without and with surface tension.
    mutable std::map<ContactFeatures, Program> walls_;
    Gpu* gpu_;
};

}  // namespace sunaba
