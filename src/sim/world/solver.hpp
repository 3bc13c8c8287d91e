#pragma once

#include "sim/world/buffers.hpp"

namespace sunaba {

/// Moves the balls through one tick's substeps, with the contacts solved together as soft constraints.
class Solver {
public:
    Solver(Gpu& gpu, const WorldBuffers& buffers);

    void run(const Scene& scene, std::uint32_t pointer_total) const;

private:
    void prepare(const Scene& scene) const;
    void solve(const Scene& scene, std::uint32_t pass) const;

    const WorldBuffers* buffers_;
    Program accelerate_, solve_, solve_leftovers_, bounce_, bounce_leftovers_, nudge_, move_, finish_;
};

}  // namespace sunaba
