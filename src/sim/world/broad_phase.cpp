#include "sim/world/broad_phase.hpp"

#include "gpu/layouts.hpp"

namespace sunaba {
namespace {

/// A round colours one new contact at each ball. Those that miss out are leftovers until a later tick.
constexpr int colouring_rounds = 6;

}  // namespace

BroadPhase::BroadPhase(Gpu& gpu, WorldBuffers& buffers)
    : buffers_(&buffers),
      bin_(buffers.program(gpu, {"find pairs", {"world/bin.comp"}})),
      rouse_(buffers.program(gpu, {"sleep", {"world/rouse.comp"}})),
      wake_(buffers.program(gpu, {"sleep", {"world/wake.comp"}})),
      find_pairs_(buffers.program(gpu, {"find pairs", {"world/find_pairs.comp"}})),
      plan_(buffers.program(gpu, {"sort pairs", {"world/plan.comp"}})),
      carry_(buffers.program(gpu, {"sort pairs", {"world/carry.comp"}})),
      bid_(buffers.program(gpu, {"sort pairs", {"world/colour.comp"}})),
      take_(buffers.program(gpu, {"sort pairs", {"world/colour.comp"}, {}, {"TAKE"}})),
      keep_(buffers.program(gpu, {"sleep", {"world/keep.comp"}})),
      tally_(buffers.program(gpu, {"sort pairs", {"world/tally.comp"}})),
      place_(buffers.program(gpu, {"sort pairs", {"world/place.comp"}})) {}

void BroadPhase::clear() {
    WorldBuffers& b = *buffers_;
    for (Buffer* buffer : {&b.counters, &b.marks, &b.cell_heads, &b.used_colours, &b.leftovers})
        buffer->fill_with_zeros();
}

void BroadPhase::run(const Scene& scene, bool wakes_all) {
    buffers_->grow_found_lists();
    find_pairs(scene, wakes_all);
    sort_pairs(scene);
}

void BroadPhase::plan(const Scene& scene, bool is_final) const {
    buffers_->describe_to(plan_, scene);
    plan_.set("is_final", is_final);
    plan_.dispatch(scene, 1);
}

void BroadPhase::find_pairs(const Scene& scene, bool wakes_all) {
    buffers_->launch_for_each_ball(bin_, scene);
    plan(scene);
    buffers_->launch(rouse_, scene, layout::launch_rouse);
    wake_.set("wakes_all", wakes_all);
    buffers_->launch_for_each_ball(wake_, scene);
    plan(scene);
    buffers_->launch(find_pairs_, scene, layout::launch_awake);
    plan(scene);
}

void BroadPhase::sort_pairs(const Scene& scene) {
    WorldBuffers& b = *buffers_;
    b.launch(carry_, scene, layout::launch_pairs);
    for (int round = 0; round < colouring_rounds; ++round) {
        b.bids.fill_with_zeros();
        b.launch(bid_, scene, layout::launch_pairs);
        b.launch(take_, scene, layout::launch_pairs);
    }
    b.launch(keep_, scene, layout::launch_keep);
    plan(scene);
    b.launch(tally_, scene, layout::launch_pairs);
    plan(scene, true);

    b.grow_lasting_lists();
    b.pair_heads.fill_with_zeros();
    b.launch(place_, scene, layout::launch_pairs);
    b.found_impulses.fill_with_zeros();  // now the records
}

}  // namespace sunaba
