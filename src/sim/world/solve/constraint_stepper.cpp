#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "sim/world/solve/stepper.hpp"

namespace sunaba {
namespace {

/// Whether the contacts relax once the balls have made that many moves in this tick.
bool relaxes_after(const Scene& scene, std::uint32_t moves) {
    const std::string& relax = scene.text("world.relax");
    return relax == "substep" || (relax == "tick" && moves == scene.integer("world.substeps"));
}

}  // namespace

ConstraintStepper::ConstraintStepper(Gpu& gpu, WorldBuffers& world_buffers)
    : Stepper(gpu, world_buffers),
      solve_(gpu, *buffers, {"solve contacts", {"world/solve/solve.comp"}}),
      bounce_(gpu, *buffers, {"solve contacts", {"world/solve/solve.comp"}, {}, {"BOUNCE"}}),
      move_on_(buffers->program(gpu, {"integrate", {"world/solve/move.comp"}, {}, {"GOES_ON"}})),
      record_(buffers->program(gpu, {"solve contacts", {"world/solve/record.comp"}})) {
    if (buffers->linked) link_kernels_.emplace(gpu, *buffers);
}

ConstraintStepper::LinkKernels::LinkKernels(Gpu& gpu, const WorldBuffers& buffers)
    : links(gpu, buffers, "solve links", "world/links/pull.comp"),
      hinges(gpu, buffers, "solve hinges", "world/links/bend.comp"),
      locate(buffers.program(gpu, {"solve solids", {"world/solve/locate.comp"}})),
      solids(buffers.program(gpu, {"solve solids", {"world/solve/solve_solids.comp"}})),
      solids_bounce(
          buffers.program(gpu, {"solve solids", {"world/solve/solve_solids.comp"}, {}, {"BOUNCE"}})) {}

void ConstraintStepper::substep(const Scene& scene, Slice slice, std::uint32_t done) {
    // Where nothing comes between a move and the next substep, one kernel does both.
    const auto goes_on_after = [&](std::uint32_t moves) {
        return moves > slice.first && moves < slice.end && !relaxes_after(scene, moves) && !link_kernels_ &&
               buffers->pointer_total == 0 && !is_steered(scene) && buffers->rigids.carrier_total == 0;
    };
    if (!goes_on_after(done)) accelerate(scene, done, done > slice.first);
    if (rigids != nullptr) rigids->accelerate(scene, done, done > slice.first);
    if (done == slice.first) locate(scene, slice, done);
    if (liquid != nullptr) liquid->push(scene, slice, done);
    if (done == slice.first) solve(scene, slice, layout::pass_warm_start, done);
    if (can_bounce(scene)) solve(scene, slice, layout::pass_bounce, done);
    solve(scene, slice, layout::pass_push, done);
    goes_on_after(done + 1) ? buffers->launch(move_on_, scene, layout::launch_awake) : move(scene);
    if (rigids != nullptr) rigids->move(scene, done + 1);
    locate(scene, slice, done + 1);
    solve(scene, slice, layout::pass_relax, done + 1);
    if (buffers->keeps_records()) buffers->launch(record_, scene, layout::launch_live_contacts);
    if (rigids != nullptr) rigids->record(scene);
}

void ConstraintStepper::locate(const Scene& scene, Slice slice, std::uint32_t moves_done) const {
    if (!link_kernels_ || buffers->solids_in_use() == 0) return;
    const Program& kernel = link_kernels_->locate;
    kernel.set("elapsed", static_cast<float>(moves_done * substep_seconds(scene)));
    kernel.set("starts_slice", moves_done == slice.first);
    launch_group(kernel, scene, layout::group_solids);
    // They stand still, but have new places in the list.
    if (moves_done == slice.first) launch_group(kernel, scene, layout::group_dormant_solids);
}

const Program* ConstraintStepper::plain_kernel(const Scene& scene) {
    if (buffers->has_ball_materials || scene.real("world.restitution") > 0) return nullptr;
    const bool rolls = scene.real("world.rolling_resistance") > 0;
    std::optional<Program>& kernel = plain_.at(rolls ? 1 : 0);
    if (kernel) return &*kernel;
    const ProgramDef def{"solve contacts", {"world/solve/solve_plain.comp"}};
    return &kernel.emplace(*owner, buffers->bound(rolls ? def.with("ROLLING") : def));
}

void ConstraintStepper::solve(const Scene& scene, Slice slice, std::uint32_t pass, std::uint32_t moves_done) {
    const auto elapsed = static_cast<float>(moves_done * substep_seconds(scene));
    if (link_kernels_ && pass != layout::pass_bounce) solve_links(scene, pass, elapsed);
    if (buffers->links.cord_total > 0 && pass != layout::pass_bounce) solve_cords(scene, pass);
    const bool has_contacts = pass != layout::pass_relax || relaxes_after(scene, moves_done);
    if (has_contacts && buffers->has_balls(scene)) solve_contacts(scene, slice, pass, elapsed);
    if (rigids != nullptr) rigids->solve(scene, pass, moves_done, has_contacts);
}

void ConstraintStepper::solve_contacts(const Scene& scene, Slice slice, std::uint32_t pass, float elapsed) {
    const bool bounces = pass == layout::pass_bounce;
    const GroupKernels& kernels = bounces ? bounce_ : solve_;
    const Program* const plain = bounces ? nullptr : plain_kernel(scene);
    if (plain != nullptr) plain->set("pass", pass);
    for (const Program* kernel : {&kernels.colours, &kernels.colliders, &kernels.overflow}) {
        kernel->set("pass", pass);
        kernel->set("slice_start", slice.start_seconds);
        kernel->set("elapsed", elapsed);
    }
    by_jacobi(kernels.overflow, scene,
              {.group = layout::group_overflow, .counts_first = bounces, .is_free = bounces});
    for_each_colour(plain != nullptr ? *plain : kernels.colours, scene);
    solve_solids(scene, pass, elapsed);
    for_the_colliders(kernels.colliders, scene);
}

void ConstraintStepper::solve_solids(const Scene& scene, std::uint32_t pass, float elapsed) const {
    if (!link_kernels_ || buffers->solids_in_use() == 0) return;
    const bool bounces = pass == layout::pass_bounce;
    const Program& kernel = bounces ? link_kernels_->solids_bounce : link_kernels_->solids;
    kernel.set("pass", pass);
    kernel.set("elapsed", elapsed);
    by_jacobi(
        kernel, scene,
        {.group = layout::group_solids, .counts_first = pass != layout::pass_warm_start, .is_free = bounces});
}

void ConstraintStepper::solve_cords(const Scene& scene, std::uint32_t pass) {
    if (!cords_) cords_.emplace(*owner, *buffers, "solve cords", "world/links/haul.comp");
    cords_->set("pass", pass);
    cords_->launch(scene, buffers->links.cord_rounds);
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
