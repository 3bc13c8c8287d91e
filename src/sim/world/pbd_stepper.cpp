#include "sim/world/pbd_stepper.hpp"

#include "core/world_scene.hpp"

namespace sunaba {

PbdStepper::PbdStepper(Gpu& gpu, WorldBuffers& buffers)
    : buffers_(&buffers),
      predict_(buffers.program(gpu, {"integrate", {"pbd/predict.comp"}})),
      predict_clear_(buffers.program(gpu, {"integrate", {"pbd/predict.comp"}, {}, {"CLEAR"}})),
      collide_(buffers.program(gpu, {"colliders", {"pbd/collide.comp"}})),
      distances_(buffers.program(gpu, {"solve links", {"pbd/distance.comp"}})),
      rods_(buffers.program(gpu, {"solve links", {"pbd/rod.comp"}})),
      corrections_(buffers.program(gpu, {"solve links", {"pbd/distance.comp"}, {}, {"JACOBI"}})),
      average_(buffers.program(gpu, {"solve links", {"pbd/average.comp"}})),
      hinges_(buffers.program(gpu, {"solve hinges", {"pbd/hinge.comp"}})),
      finish_(buffers.program(gpu, {"integrate", {"pbd/finish.comp"}})) {}

void PbdStepper::run(const Scene& scene) const {
    const Program& predict =
        buffers_->collider_total == 0 && scene.things().rigs.empty() ? predict_clear_ : predict_;
    const std::array kernels{&predict,      &collide_, &distances_, &rods_,
                             &corrections_, &average_, &hinges_,    &finish_};
    for (const Program* kernel : kernels) buffers_->describe_to(*kernel, scene);
    const bool converges = scene.flag("pbd.converge");
    const std::int64_t steps = converges ? 1 : scene.integer("world.substeps");
    const std::int64_t iterations = converges ? 1 : scene.integer("pbd.iterations");
    for (std::int64_t step = 1; step <= steps; ++step) {
        const double elapsed = tick_seconds(scene) * static_cast<double>(step) / static_cast<double>(steps);
        for (const Program* kernel : kernels) kernel->set("elapsed", static_cast<float>(elapsed));
        predict.dispatch(scene, buffers_->ball_total);
        for (std::int64_t done = 0; done < iterations && buffers_->links.link_total > 0; ++done)
            iterate(scene, done == 0, done + 1 == iterations, step == steps);
        // The colliders have the last word.
        collide(scene);
        finish_.set("is_first", step == 1);
        finish_.dispatch(scene, buffers_->ball_total);
    }
}

void PbdStepper::iterate(const Scene& scene, bool is_first, bool is_last, bool ends_tick) const {
    const LinkBuffers& links = buffers_->links;
    const bool is_jacobi = scene.text("pbd.mode") == "jacobi";
    const Program& kernel = is_jacobi ? corrections_ : distances_;
    kernel.set("is_first", is_first);
    kernel.set("is_last", is_last);
    collide(scene);
    launch_rounds(hinges_, scene, links.hinge_rounds);
    const std::array all_at_once{Round{0, links.link_total}};
    // Only the loads of a tick's last step are ever seen.
    const bool may_be_lean = links.are_plain_rods && !ends_tick && !is_jacobi;
    for (const Round& round : is_jacobi ? std::span<const Round>(all_at_once) : links.link_rounds) {
        // Links taken in turn read what the last one wrote, which a GPU need not show to the lean kernel.
        launch_rounds(may_be_lean && !round.in_turn ? rods_ : kernel, scene, {&round, 1});
    }
    if (is_jacobi) average_.dispatch(scene, links.tied_total);
}

void PbdStepper::collide(const Scene& scene) const {
    if (buffers_->collider_total + buffers_->hand_total > 0) collide_.dispatch(scene, buffers_->ball_total);
}

}  // namespace sunaba
