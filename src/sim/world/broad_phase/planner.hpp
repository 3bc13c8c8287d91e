#pragma once

#include "sim/world/buffers.hpp"

namespace sunaba {

/// Has the GPU size its next launches from its own counts, so that the host need not wait for them.
class Planner {
public:
    Planner(Gpu& gpu, const WorldBuffers& buffers)
        : plan_(buffers.program(gpu, {"sort pairs", {"world/broad_phase/plan.comp"}})) {}

    /// See layout::stage_first_search.
    void plan(const Scene& scene, std::uint32_t stage) const {
        plan_.set("stage", stage);
        plan_.dispatch(scene, 1);
    }

private:
    Program plan_;
};

}  // namespace sunaba
