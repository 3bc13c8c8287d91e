#include "sim/world/solve/stepper.hpp"

#include <algorithm>

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"

namespace sunaba {

Stepper::GroupKernels::GroupKernels(Gpu& gpu, const WorldBuffers& buffers, const ProgramDef& def)
    : colours(buffers.program(gpu, def)),
      colliders(buffers.program(gpu, def.with("COLLIDERS"))),
      overflow(buffers.program(gpu, def.with("OVERFLOW_GROUP"))) {}

Stepper::Stepper(Gpu& gpu, WorldBuffers& world_buffers)
    : owner(&gpu),
      buffers(&world_buffers),
      accelerate_(gpu, *buffers, {"integrate", {"world/solve/accelerate.comp"}}),
      add_sums_(buffers->program(gpu, {"solve contacts", {"world/solve/add_jacobi_sums.comp"}})),
      move_(buffers->program(gpu, {"integrate", {"world/solve/move.comp"}})),
      finish_(buffers->program(gpu, {"integrate", {"world/solve/finish.comp"}})) {}

void Stepper::run(const Scene& scene, Slice slice, std::int64_t most_balls, Partners partners) {
    rigids = partners.rigids;
    liquid = partners.liquid;
    // Among n balls, a contact meets at most 2 (n - 2) others. This spares a small world most dispatches.
    ball_colours_in_use_ =
        static_cast<std::uint32_t>(std::clamp<std::int64_t>(2 * most_balls - 3, 0, buffers->ball_colours()));
    if (is_steered(scene) && !accelerate_steered_)
        accelerate_steered_.emplace(
            *owner, *buffers, ProgramDef{"integrate", {"world/solve/accelerate.comp"}, {}, {"STEERED"}});
    for (std::uint32_t done = slice.first; done < slice.end; ++done) substep(scene, slice, done);
    finish_.set("slice_start", slice.start_seconds);
    finish_.set("seconds", static_cast<float>(slice.substeps() * substep_seconds(scene)));
    finish_.set("ends_tick", slice.end == scene.integer("world.substeps"));
    buffers->launch(finish_, scene, layout::launch_awake);
    if (rigids != nullptr) rigids->finish(scene, slice);
}

void Stepper::accelerate(const Scene& scene, std::uint32_t done, bool warms) const {
    const Program& kernel = (is_steered(scene) ? *accelerate_steered_ : accelerate_).in_use();
    kernel.set("substeps_done", done);
    kernel.set("warms", warms);
    buffers->launch(kernel, scene, layout::launch_awake);
}

void Stepper::launch_group(const Program& kernel, const Scene& scene, std::uint32_t group) const {
    kernel.set("group", group);
    buffers->launch(kernel, scene, layout::launch_groups + group);
}

void Stepper::for_each_colour(const Program& kernel, const Scene& scene) const {
    for (std::uint32_t colour = 0; colour < ball_colours_in_use_; ++colour)
        launch_group(kernel, scene, colour);
}

void Stepper::for_the_colliders(const Program& kernel, const Scene& scene) const {
    if (buffers->collider_total > 0) launch_group(kernel, scene, layout::group_colliders);
}

void Stepper::by_jacobi(const Program& kernel, const Scene& scene, JacobiPass pass) const {
    for (const bool counts_only : {true, false}) {
        kernel.set("counts_only", counts_only);
        if (!counts_only || pass.counts_first) launch_group(kernel, scene, pass.group);
    }
    add_sums_.set("is_free", pass.is_free);
    buffers->launch(add_sums_, scene, layout::launch_overflowing);
}

void Stepper::move(const Scene& scene) const {
    buffers->launch(move_, scene, layout::launch_awake);
}

}  // namespace sunaba
