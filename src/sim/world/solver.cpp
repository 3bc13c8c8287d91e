#include "sim/world/solver.hpp"

#include <cmath>
#include <numbers>

#include "core/world_scene.hpp"
#include "gpu/layouts.hpp"

namespace sunaba {
namespace {

/// The contact spring's three coefficients, from Erin Catto's "Soft Constraints". It turns an eighth of a
/// circle in a substep, the stiffest that stays calm, and is heavily damped.
glm::vec3 softness(double substep) {
    constexpr double turn = 2 * std::numbers::pi / 8;
    constexpr double damping_ratio = 10;
    constexpr double stiffness = turn * (2 * damping_ratio + turn);
    return {turn / (2 * damping_ratio + turn) / substep, stiffness / (1 + stiffness), 1 / (1 + stiffness)};
}

}  // namespace

Solver::Solver(Gpu& gpu, const WorldBuffers& buffers)
    : buffers_(&buffers),
      accelerate_(buffers.program(gpu, {"integrate", {"world/accelerate.comp"}})),
      solve_(buffers.program(gpu, {"solve a colour", {"world/solve.comp"}})),
      solve_leftovers_(buffers.program(gpu, {"solve leftovers", {"world/solve.comp"}, {}, {"LEFTOVERS"}})),
      bounce_(buffers.program(gpu, {"solve a colour", {"world/solve.comp"}, {}, {"BOUNCE"}})),
      bounce_leftovers_(
          buffers.program(gpu, {"solve leftovers", {"world/solve.comp"}, {}, {"BOUNCE", "LEFTOVERS"}})),
      nudge_(buffers.program(gpu, {"solve leftovers", {"world/nudge.comp"}})),
      move_(buffers.program(gpu, {"integrate", {"world/move.comp"}})),
      finish_(buffers.program(gpu, {"integrate", {"world/finish.comp"}})) {}

void Solver::prepare(const Scene& scene) const {
    const double substep = 1 / static_cast<double>(tick_rate(scene) * scene.integer("world.substeps"));
    // A leftover's 31 bits then reach 512 mean radii a substep.
    const double nudge_unit = std::ldexp(scene.census().mean_radius / substep, -22);
    for (const Program* kernel : {&accelerate_, &solve_, &solve_leftovers_, &bounce_, &bounce_leftovers_,
                                  &nudge_, &move_, &finish_}) {
        buffers_->describe_to(*kernel);
        kernel->set("substep", static_cast<float>(substep));
        kernel->set("softness", softness(substep));
        kernel->set("nudge_unit", static_cast<float>(nudge_unit));
    }
    accelerate_.set("kept_by_drag", static_cast<float>(std::exp(-scene.real("world.air_drag") * substep)));

    const auto& bounds = std::get<Box>(scene.value("world.bounds"));
    const bool bounded = bounds.low.size > 0;
    finish_.set("lowest", bounded ? glm::vec3(to_glm(bounds.low)) : glm::vec3(-1e30F));
    finish_.set("highest", bounded ? glm::vec3(to_glm(bounds.high)) : glm::vec3(1e30F));
}

void Solver::solve(const Scene& scene, std::uint32_t pass) const {
    const bool bouncing = pass == layout::pass_bounce;
    const Program& coloured = bouncing ? bounce_ : solve_;
    const Program& leftovers = bouncing ? bounce_leftovers_ : solve_leftovers_;
    for (std::uint32_t colour = 0; colour <= buffers_->colour_total; ++colour) {
        const Program& kernel = colour < buffers_->colour_total ? coloured : leftovers;
        kernel.set("pass", pass);
        kernel.set("colour", colour);
        kernel.dispatch_as_planned(scene, buffers_->launches, layout::launch_colours + colour);
    }
    nudge_.set("pass", pass);
    nudge_.dispatch_as_planned(scene, buffers_->launches, layout::launch_nudges);
}

void Solver::run(const Scene& scene, std::uint32_t pointer_total) const {
    prepare(scene);
    accelerate_.set("pointer_total", pointer_total);
    const bool bouncy = scene.real("world.restitution") > 0 || scene.census().any_bouncy;
    for (std::uint32_t done = 0; done < scene.integer("world.substeps"); ++done) {
        accelerate_.set("substeps_done", done);
        accelerate_.dispatch(scene, buffers_->ball_total);
        if (done == 0) solve(scene, layout::pass_warm_start);
        if (bouncy) solve(scene, layout::pass_bounce);
        solve(scene, layout::pass_push);
        move_.dispatch(scene, buffers_->ball_total);
        solve(scene, layout::pass_relax);
    }
    finish_.dispatch(scene, buffers_->ball_total);
}

}  // namespace sunaba
