#include "sim/world/broad_phase.hpp"

#include "gpu/layouts.hpp"

namespace sunaba {
namespace {

/// A round colours one new contact at each ball. Those that miss out are leftovers until a later tick.
constexpr int colouring_rounds = 6;

}  // namespace

BroadPhase::BroadPhase(Gpu& gpu, WorldBuffers& buffers)
    : buffers_(&buffers),
      bin_(buffers.program(gpu, {"bin", {"world/bin.comp"}})),
      find_pairs_(buffers.program(gpu, {"find pairs", {"world/find_pairs.comp"}})),
      plan_(buffers.program(gpu, {"sort pairs", {"world/plan.comp"}})),
      carry_(buffers.program(gpu, {"sort pairs", {"world/carry.comp"}})),
      bid_(buffers.program(gpu, {"sort pairs", {"world/colour.comp"}})),
      take_(buffers.program(gpu, {"sort pairs", {"world/colour.comp"}, {}, {"TAKE"}})),
      tally_(buffers.program(gpu, {"sort pairs", {"world/tally.comp"}})),
      place_(buffers.program(gpu, {"sort pairs", {"world/place.comp"}})) {}

void BroadPhase::for_each_pair(const Program& kernel, const Scene& scene) const {
    buffers_->describe_to(kernel);
    kernel.dispatch_as_planned(scene, buffers_->launches, layout::launch_pairs);
}

void BroadPhase::run(const Scene& scene) {
    WorldBuffers& b = *buffers_;
    for (Buffer* buffer : {&b.counters, &b.cell_heads, &b.used_colours, &b.leftovers})
        buffer->fill_with_zeros();

    // Wide enough that like balls at rest all lie in one level.
    const Census& census = scene.census();
    const double finest_cell = 2.3 * std::min(census.greatest_radius, 1.5 * census.least_radius);
    for (const Program* kernel : {&bin_, &find_pairs_}) {
        b.describe_to(*kernel);
        kernel->set("finest_cell", static_cast<float>(finest_cell));
        kernel->dispatch(scene, b.ball_total);
    }
    b.describe_to(plan_);
    plan_.dispatch(scene, 1);

    for_each_pair(carry_, scene);
    for (int round = 0; round < colouring_rounds; ++round) {
        b.bids.fill_with_zeros();
        for_each_pair(bid_, scene);
        for_each_pair(take_, scene);
    }
    for_each_pair(tally_, scene);
    plan_.dispatch(scene, 1);
    b.pair_heads.fill_with_zeros();
    for_each_pair(place_, scene);
}

}  // namespace sunaba
