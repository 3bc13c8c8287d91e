#include <numbers>

#include "core/world_scene.hpp"
#include "gpu/layouts.hpp"
#include "sim/world/stepper.hpp"

namespace sunaba {
namespace {

/// A constraint as a damped spring: the angle through which it turns in a substep, and its damping ratio.
struct Spring {
    double turn;
    double damping_ratio;
};
/// The stiffest that stay calm. A contact comes and goes, so it needs more damping.
constexpr Spring contact_spring{2 * std::numbers::pi / 8, 10};
/// Relaxing damps a pile too, so without it the spring has to. Damped so much, it can be stiffer.
constexpr Spring unrelaxed_contact_spring{1.1, 50};
constexpr Spring rod_spring{2 * std::numbers::pi / 4, 2};

/// Its three coefficients, from Erin Catto's "Soft Constraints".
glm::vec3 softness(Spring spring, double substep) {
    const double lag = 2 * spring.damping_ratio + spring.turn;
    const double stiffness = spring.turn * lag;
    return {spring.turn / lag / substep, stiffness / (1 + stiffness), 1 / (1 + stiffness)};
}

bool relaxes_once(const Scene& scene) {
    return scene.text("world.relax") == "tick";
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
              buffers->program(gpu, solving({"BOUNCE", "LEFTOVERS"}))},
      plain_(buffers->program(gpu, {"solve contacts", {"world/solve_plain.comp"}})),
      plain_recording_(
          buffers->program(gpu, {"solve contacts", {"world/solve_plain.comp"}, {}, {"RECORDS"}})) {
    if (buffers->linked) link_kernels_.emplace(gpu, *buffers);
}

ConstraintStepper::LinkKernels::LinkKernels(Gpu& gpu, const WorldBuffers& buffers)
    : links(buffers.program(gpu, {"solve links", {"links/pull.comp"}})),
      hinges(buffers.program(gpu, {"solve hinges", {"links/bend.comp"}})) {}

void ConstraintStepper::prepare(const Scene& scene) {
    for (const Program* kernel :
         {&solve_.between_balls, &solve_.with_colliders, &solve_.leftovers, &bounce_.between_balls,
          &bounce_.with_colliders, &bounce_.leftovers, &plain_, &plain_recording_}) {
        describe(*kernel, scene);
        kernel->set("softness", softness(relaxes_once(scene) ? unrelaxed_contact_spring : contact_spring,
                                         substep_seconds(scene)));
    }
    if (!link_kernels_) return;
    for (const Program* kernel : {&link_kernels_->links, &link_kernels_->hinges}) {
        describe(*kernel, scene);
        kernel->set("softness", softness(rod_spring, substep_seconds(scene)));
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

const Program& ConstraintStepper::between_balls(const Scene& scene, std::uint32_t pass,
                                                bool ends_substep) const {
    if (pass == layout::pass_bounce) return bounce_.between_balls;
    const bool is_plain = !buffers->linked && !buffers->has_ball_materials &&
                          scene.real("world.restitution") == 0 && scene.real("world.rolling_resistance") == 0;
    if (!is_plain) return solve_.between_balls;
    return ends_substep ? plain_recording_ : plain_;
}

void ConstraintStepper::solve(const Scene& scene, std::uint32_t pass, std::uint32_t moves_done) const {
    const auto elapsed = static_cast<float>(moves_done * substep_seconds(scene));
    if (link_kernels_ && pass != layout::pass_bounce) solve_links(scene, pass, elapsed);
    const auto relaxes_after = [&scene](std::uint32_t moves) {
        return !relaxes_once(scene) || moves == scene.integer("world.substeps");
    };
    if (pass == layout::pass_relax && !relaxes_after(moves_done)) return;
    const bool ends_substep =
        pass == layout::pass_relax || (pass == layout::pass_push && !relaxes_after(moves_done + 1));
    const Kernels& kernels = pass == layout::pass_bounce ? bounce_ : solve_;
    const Program& most = between_balls(scene, pass, ends_substep);
    for (const Program* kernel : {&most, &kernels.with_colliders, &kernels.leftovers}) {
        kernel->set("pass", pass);
        kernel->set("ends_substep", ends_substep);
        kernel->set("elapsed", elapsed);
    }
    if (pass == layout::pass_bounce || (buffers->terrain.has_seams && pass != layout::pass_warm_start))
        count_the_leftovers(kernels.leftovers, scene);
    for_the_leftovers(kernels.leftovers, scene);
    add_nudges(scene, pass == layout::pass_bounce);
    for_each_colour(most, kernels.with_colliders, scene);
}

void ConstraintStepper::solve_links(const Scene& scene, std::uint32_t pass, float elapsed) const {
    const LinkKernels& kernels = *link_kernels_;
    kernels.hinges.set("pass", pass);
    kernels.links.set("pass", pass);
    kernels.links.set("elapsed", elapsed);
    const std::int64_t passes = pass == layout::pass_push ? scene.integer("world.passes") : 1;
    for (std::int64_t done = 0; done < passes; ++done) {
        kernels.links.set("is_first_push", done == 0);
        launch_rounds(kernels.hinges, scene, buffers->links.hinge_rounds);
        launch_rounds(kernels.links, scene, buffers->links.link_rounds);
    }
}

}  // namespace sunaba
