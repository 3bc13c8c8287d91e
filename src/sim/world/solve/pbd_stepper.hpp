#pragma once

#include "sim/world/links/batch_kernel.hpp"

namespace sunaba {

/// Position-based dynamics: another way through a tick, over the same balls, links and colliders.
class PbdStepper {
public:
    PbdStepper(Gpu& gpu, WorldBuffers& buffers);

    /// Compiles what the links that are now in the buffers need.
    void prepare(Gpu& gpu);
    void run(const Scene& scene) const;

private:
    void iterate(const Scene& scene, bool is_first, bool is_last, bool ends_tick) const;
    void collide(const Scene& scene, bool with_solids) const;

    WorldBuffers* buffers_;
    Program predict_, predict_clear_, collide_, rods_, corrections_, average_, finish_;
    BatchKernel distances_, hinges_;
    std::optional<BatchKernel> solids_;
};

}  // namespace sunaba
