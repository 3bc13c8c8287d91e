#include "sim/world/colouring/colouring.hpp"

namespace sunaba {
namespace {

/// A round colours one new contact at each ball. Those that miss out are overflow contacts until a later
/// tick.
constexpr int colouring_rounds = 6;

}  // namespace

Colouring::Colouring(Gpu& gpu, WorldBuffers& buffers, const Planner& planner)
    : buffers_(&buffers),
      planner_(&planner),
      carry_(buffers.program(gpu, {"sort pairs", {"world/colouring/carry.comp"}})),
      bid_(buffers.program(gpu, {"sort pairs", {"world/colouring/colour.comp"}})),
      take_(buffers.program(gpu, {"sort pairs", {"world/colouring/colour.comp"}, {}, {"TAKE"}})),
      keep_(buffers.program(gpu, {"sleep", {"world/colouring/keep.comp"}})),
      tally_(buffers.program(gpu, {"sort pairs", {"world/colouring/tally.comp"}})),
      place_(buffers.program(gpu, {"sort pairs", {"world/colouring/place.comp"}})) {}

void Colouring::run(const Scene& scene) {
    WorldBuffers& b = *buffers_;
    b.fill_with_zeros({"used_colours", "overflow_counts"});
    b.launch(carry_, scene, layout::launch_pairs);
    planner_->plan(scene, layout::stage_second_search);
    for (int round = 0; round < colouring_rounds; ++round) {
        b["colour_bids"].fill_with_zeros();
        b.launch(bid_, scene, layout::launch_uncoloured);
        b.launch(take_, scene, layout::launch_uncoloured);
    }
    b.launch(keep_, scene, layout::launch_keep);
    planner_->plan(scene, layout::stage_second_search);
    b.launch(tally_, scene, layout::launch_pairs);
    planner_->plan(scene, layout::stage_tallied);

    b.grow_contacts(scene);
    b["pair_heads"].fill_with_zeros();
    b.launch(place_, scene, layout::launch_pairs);
    b["records"].fill_with_zeros();
}

}  // namespace sunaba
