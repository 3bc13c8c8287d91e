#include "sim/world/solve/pbd_stepper.hpp"

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"

namespace sunaba {

PbdStepper::PbdStepper(Gpu& gpu, WorldBuffers& buffers)
    : buffers_(&buffers),
      predict_(buffers.program(gpu, {"integrate", {"world/pbd/predict.comp"}})),
      predict_clear_(buffers.program(gpu, {"integrate", {"world/pbd/predict.comp"}, {}, {"CLEAR"}})),
      collide_(buffers.program(gpu, {"colliders", {"world/pbd/collide.comp"}})),
      rods_(buffers.program(gpu, {"solve links", {"world/pbd/rod.comp"}})),
      corrections_(buffers.program(gpu, {"solve links", {"world/pbd/distance.comp"}, {}, {"JACOBI"}})),
      average_(buffers.program(gpu, {"solve links", {"world/pbd/average.comp"}})),
      finish_(buffers.program(gpu, {"integrate", {"world/pbd/finish.comp"}})),
      distances_(gpu, buffers, "solve links", "world/pbd/distance.comp"),
      hinges_(gpu, buffers, "solve hinges", "world/pbd/hinge.comp") {}

void PbdStepper::prepare(Gpu& gpu) {
    if (!solids_ && !buffers_->links.solid_rounds.empty())
        solids_.emplace(gpu, *buffers_, "colliders", "world/pbd/collide_solids.comp");
}

void PbdStepper::run(const Scene& scene) const {
    const Program& predict =
        buffers_->collider_total == 0 && scene.things().rigs.empty() ? predict_clear_ : predict_;
    const bool converges = scene.flag("pbd.converge");
    const std::int64_t steps = converges ? 1 : scene.integer("world.substeps");
    const std::int64_t iterations = converges ? 1 : scene.integer("pbd.iterations");
    for (std::int64_t step = 1; step <= steps; ++step) {
        const double elapsed = tick_seconds(scene) * static_cast<double>(step) / static_cast<double>(steps);
        for (const Program* kernel : {&predict, &collide_, &corrections_})
            kernel->set("elapsed", static_cast<float>(elapsed));
        distances_.set("elapsed", static_cast<float>(elapsed));
        if (solids_) solids_->set("elapsed", static_cast<float>(elapsed));
        predict.dispatch(scene, buffers_->ball_total);
        for (std::int64_t done = 0; done < iterations && buffers_->links.link_total > 0; ++done)
            iterate(scene, done == 0, done + 1 == iterations, step == steps);
        // The colliders have the last word.
        collide(scene, true);
        finish_.set("is_first", step == 1);
        finish_.dispatch(scene, buffers_->ball_total);
    }
}

void PbdStepper::iterate(const Scene& scene, bool is_first, bool is_last, bool ends_tick) const {
    const LinkLayout& links = buffers_->links;
    // Solids cost far more than points. They can wait for one iteration, since they cannot tunnel.
    collide(scene, !is_first);
    hinges_.launch(scene, links.hinge_rounds);
    if (scene.text("pbd.mode") == "jacobi") {
        corrections_.set("is_first", is_first);
        corrections_.set("is_last", is_last);
        launch_round(corrections_, scene, {0, links.link_total});
        return average_.dispatch(scene, links.tied_total);
    }
    distances_.set("is_first", is_first);
    distances_.set("is_last", is_last);
    // Only the loads of a tick's last step are ever seen.
    const bool may_be_lean = links.are_plain_rods && !ends_tick;
    for (const Round& round : links.link_rounds) {
        // Colours taken in turn read what the last one wrote, which a GPU need not show to the lean kernel.
        may_be_lean && !round.is_in_turn() ? launch_round(rods_, scene, round)
                                           : distances_.launch(scene, {&round, 1});
    }
}

void PbdStepper::collide(const Scene& scene, bool with_solids) const {
    if (solids_ && with_solids) solids_->launch(scene, buffers_->links.solid_rounds);
    if (buffers_->collider_total + buffers_->pointer_total > 0)
        collide_.dispatch(scene, buffers_->ball_total);
}

}  // namespace sunaba
