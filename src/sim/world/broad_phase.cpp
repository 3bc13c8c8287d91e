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
      find_colliders_(buffers.program(gpu, {"find colliders", {"world/find_colliders.comp"}})),
      count_knocks_(buffers.program(gpu, {"find pairs", {"world/knock.comp"}})),
      give_knocks_(buffers.program(gpu, {"find pairs", {"world/knock.comp"}, {}, {"GIVE"}})),
      plan_(buffers.program(gpu, {"sort pairs", {"world/plan.comp"}})),
      carry_(buffers.program(gpu, {"sort pairs", {"world/carry.comp"}})),
      bid_(buffers.program(gpu, {"sort pairs", {"world/colour.comp"}})),
      take_(buffers.program(gpu, {"sort pairs", {"world/colour.comp"}, {}, {"TAKE"}})),
      keep_(buffers.program(gpu, {"sleep", {"world/keep.comp"}})),
      tally_(buffers.program(gpu, {"sort pairs", {"world/tally.comp"}})),
      place_(buffers.program(gpu, {"sort pairs", {"world/place.comp"}})) {}

void BroadPhase::clear() {
    WorldBuffers& b = *buffers_;
    for (Buffer* buffer :
         {&b.counters, &b.marks, &b.cell_heads, &b.used_colours, &b.leftovers, &b.knocks, &b.jolts, &b.bids})
        buffer->fill_with_zeros();
}

void BroadPhase::run(const Scene& scene, bool wakes_all) {
    buffers_->grow_found_lists();
    wake_.set("wakes_all", wakes_all);
    find_colliders_.set("longest_link", static_cast<float>(scene.assembly().census.longest));
    plan(scene, layout::stage_first_search);
    search(scene, layout::stage_first_search);
    if (scene.text("world.ccd") != "off") {
        buffers_->launch(count_knocks_, scene, layout::launch_fast_pairs);
        buffers_->launch(give_knocks_, scene, layout::launch_fast_pairs);
        plan(scene, layout::stage_between_searches);
        buffers_->cell_heads.fill_with_zeros();
        search(scene, layout::stage_second_search);
    }
    sort_pairs(scene);
}

void BroadPhase::plan(const Scene& scene, std::uint32_t stage) const {
    buffers_->describe_to(plan_, scene);
    plan_.set("stage", stage);
    plan_.dispatch(scene, 1);
}

void BroadPhase::search(const Scene& scene, std::uint32_t stage) {
    buffers_->launch(bin_, scene, layout::launch_search_all);
    plan(scene, stage);
    buffers_->launch(rouse_, scene, layout::launch_rouse);
    buffers_->launch(wake_, scene, layout::launch_search_all);
    plan(scene, stage);
    buffers_->launch(find_pairs_, scene, layout::launch_search_awake);
    buffers_->launch(find_colliders_, scene, layout::launch_search_awake);
    plan(scene, stage);
}

void BroadPhase::sort_pairs(const Scene& scene) {
    WorldBuffers& b = *buffers_;
    b.launch(carry_, scene, layout::launch_pairs);
    plan(scene, layout::stage_second_search);
    for (int round = 0; round < colouring_rounds; ++round) {
        b.bids.fill_with_zeros();
        b.launch(bid_, scene, layout::launch_uncoloured);
        b.launch(take_, scene, layout::launch_uncoloured);
    }
    b.launch(keep_, scene, layout::launch_keep);
    plan(scene, layout::stage_second_search);
    b.launch(tally_, scene, layout::launch_pairs);
    plan(scene, layout::stage_tallied);

    b.grow_lasting_lists();
    b.pair_heads.fill_with_zeros();
    b.launch(place_, scene, layout::launch_pairs);
    b.found_impulses.fill_with_zeros();  // now the records
}

}  // namespace sunaba
