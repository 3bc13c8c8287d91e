#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "sim/world/solve/stepper.hpp"
#include "sim/world/step_values.hpp"

namespace sunaba {
namespace {

ProgramDef solving(std::vector<std::string_view> switches) {
    return {"solve contacts", {"world/solve/solve.comp"}, {}, std::move(switches)};
}

}  // namespace

ConstraintStepper::ConstraintStepper(Gpu& gpu, WorldBuffers& world_buffers)
    : Stepper(gpu, world_buffers),
      solve_{buffers->program(gpu, solving({})), buffers->program(gpu, solving({"COLLIDERS"})),
             buffers->program(gpu, solving({"OVERFLOW_GROUP"}))},
      bounce_{buffers->program(gpu, solving({"BOUNCE"})),
              buffers->program(gpu, solving({"BOUNCE", "COLLIDERS"})),
              buffers->program(gpu, solving({"BOUNCE", "OVERFLOW_GROUP"}))},
      plain_(buffers->program(gpu, {"solve contacts", {"world/solve/solve_plain.comp"}})),
      plain_recording_(
          buffers->program(gpu, {"solve contacts", {"world/solve/solve_plain.comp"}, {}, {"RECORDS"}})) {
    if (buffers->linked) link_kernels_.emplace(gpu, *buffers);
}

ConstraintStepper::LinkKernels::LinkKernels(Gpu& gpu, const WorldBuffers& buffers)
    : links(gpu, buffers, "solve links", "world/links/pull.comp"),
      hinges(gpu, buffers, "solve hinges", "world/links/bend.comp") {}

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
    for (const Program* kernel : {&most, &kernels.with_colliders, &kernels.overflow}) {
        kernel->set("pass", pass);
        // The plain kernel has a variant for that.
        if (kernel != &plain_ && kernel != &plain_recording_) kernel->set("ends_substep", ends_substep);
        kernel->set("elapsed", elapsed);
    }
    if (pass == layout::pass_bounce ||
        (buffers->collider_features.has_seams && pass != layout::pass_warm_start))
        count_the_overflow(kernels.overflow, scene);
    for_the_overflow(kernels.overflow, scene);
    add_jacobi_sums(scene, pass == layout::pass_bounce);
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
        kernels.hinges.launch(scene, buffers->links.hinge_rounds);
        kernels.links.launch(scene, buffers->links.link_rounds);
    }
}

}  // namespace sunaba
