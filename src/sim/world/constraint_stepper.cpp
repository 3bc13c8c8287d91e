#include <numbers>

#include "core/world_scene.hpp"
#include "gpu/layouts.hpp"
#include "sim/world/stepper.hpp"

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

ProgramDef solving(std::vector<std::string_view> switches) {
    return {"solve contacts", {"world/solve.comp"}, {}, std::move(switches)};
}

}  // namespace

ConstraintStepper::ConstraintStepper(Gpu& gpu, WorldBuffers& world_buffers)
    : Stepper(gpu, world_buffers),
      solve_{buffers->program(gpu, solving({})), buffers->program(gpu, solving({"COLLIDERS"})),
             buffers->program(gpu, solving({"LEFTOVERS"}))},
      bounce_{buffers->program(gpu, solving({"BOUNCE"})),
              buffers->program(gpu, solving({"BOUNCE", "COLLIDERS"})),
              buffers->program(gpu, solving({"BOUNCE", "LEFTOVERS"}))} {}

void ConstraintStepper::prepare(const Scene& scene) {
    for (const Kernels* kernels : {&solve_, &bounce_}) {
        for (const Program* kernel :
             {&kernels->between_balls, &kernels->with_colliders, &kernels->leftovers}) {
            describe(*kernel, scene);
            kernel->set("softness", softness(substep_seconds(scene)));
        }
    }
}

void ConstraintStepper::substep(const Scene& scene, std::uint32_t done) {
    if (done == 0) solve(scene, layout::pass_warm_start, done);
    if (scene.real("world.restitution") > 0 || scene.census().any_bouncy)
        solve(scene, layout::pass_bounce, done);
    solve(scene, layout::pass_push, done);
    move(scene);
    solve(scene, layout::pass_relax, done + 1);
}

void ConstraintStepper::solve(const Scene& scene, std::uint32_t pass, std::uint32_t moves_done) const {
    const Kernels& kernels = pass == layout::pass_bounce ? bounce_ : solve_;
    for (const Program* kernel : {&kernels.between_balls, &kernels.with_colliders, &kernels.leftovers}) {
        kernel->set("pass", pass);
        kernel->set("elapsed", static_cast<float>(moves_done * substep_seconds(scene)));
    }
    if (pass == layout::pass_bounce) count_the_leftovers(kernels.leftovers, scene);
    for_the_leftovers(kernels.leftovers, scene);
    add_nudges(scene, pass == layout::pass_bounce);
    for_each_colour(kernels.between_balls, kernels.with_colliders, scene);
}

}  // namespace sunaba
