#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "gpu/layouts.hpp"
#include "sim/world/solve/stepper.hpp"

namespace sunaba {
namespace {

/// So many impacts in a row are followed for one ball in a substep.
constexpr int sweeping_rounds = 4;
/// In radii a substep. Slower pairs are left to the ordinary pass, or resting ones would win every round.
constexpr float least_closing_to_sweep = 0.02F;
constexpr float least_closing_to_tunnel = 1;

}  // namespace

SimpleStepper::SimpleStepper(Gpu& gpu, WorldBuffers& world_buffers)
    : Stepper(gpu, world_buffers),
      respond_(gpu, *buffers, {"respond", {"world/solve/respond.comp"}}),
      bid_(buffers->program(gpu, {"sweep", {"world/solve/sweep.comp"}})),
      take_(buffers->program(gpu, {"sweep", {"world/solve/sweep.comp"}, {}, {"TAKE"}})),
      move_swept_(buffers->program(gpu, {"integrate", {"world/solve/move.comp"}, {}, {"SWEPT"}})) {}

void SimpleStepper::substep(const Scene& scene, Slice slice, std::uint32_t done) {
    accelerate(scene, done, false);
    for (const Program* kernel :
         {&respond_.colours, &respond_.colliders, &respond_.overflow, &bid_, &take_}) {
        kernel->set("slice_start", slice.start_seconds);
        kernel->set("elapsed", static_cast<float>(done * substep_seconds(scene)));
    }
    by_jacobi(respond_.overflow, scene,
              {.group = layout::group_overflow, .counts_first = true, .is_free = true});
    for_each_colour(respond_.colours, scene);
    for_the_colliders(respond_.colliders, scene);
    if (scene.text("world.ccd") == "off") return move(scene);
    (*buffers)["clocks"].fill_with_zeros();
    if (scene.text("world.ccd") == "sweep") sweep(scene);
    bid(scene, least_closing_to_tunnel);
    buffers->launch(move_swept_, scene, layout::launch_awake);
}

void SimpleStepper::bid(const Scene& scene, float least_closing) {
    (*buffers)["sweep_bids"].fill_with_zeros();
    bid_.set("least_closing", least_closing);
    buffers->launch(bid_, scene, layout::launch_live_contacts);
}

void SimpleStepper::sweep(const Scene& scene) {
    take_.set("least_closing", least_closing_to_sweep);
    for (int round = 0; round < sweeping_rounds; ++round) {
        bid(scene, least_closing_to_sweep);
        buffers->launch(take_, scene, layout::launch_live_contacts);
    }
}

}  // namespace sunaba
