#pragma once

#include "sim/world/step_values.hpp"

namespace sunaba {

/// What the host knows of the search before one slice of a tick.
struct SearchDef {
    std::int64_t tick = 0;
    Slice slice{};
    bool wakes_all = false;
    bool is_forced = true;   ///< Otherwise the old list is kept, if it still holds.
    bool has_skins = false;  ///< Slow balls reach further, so that the list lasts longer.
    /// Whether to launch the second search. The world stalls if it needs that and does not get it.
    bool predicts_hits = true;
};

/// Has the GPU size its next launches from its own counts, so that the host need not wait for them.
class Planner {
public:
    Planner(Gpu& gpu, const WorldBuffers& buffers)
        : plan_(buffers.program(gpu, {"sort pairs", {"world/broad_phase/plan.comp"}})) {}

    void begin(const SearchDef& search) const {
        plan_.set("must_search", search.is_forced);
        plan_.set("predicts_hits", search.predicts_hits);
        plan_.set("host_tick", static_cast<std::uint32_t>(search.tick));
        plan_.set("slice", search.slice.index);
    }

    /// See layout::stage_checked.
    void plan(const Scene& scene, std::uint32_t stage) const {
        plan_.set("stage", stage);
        plan_.dispatch(scene, 1);
    }

private:
    Program plan_;
};

}  // namespace sunaba
