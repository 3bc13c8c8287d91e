#include "sim/world/solve/stepper.hpp"

#include <algorithm>

#include "core/parameter_table.hpp"

namespace sunaba {

Stepper::Stepper(Gpu& gpu, WorldBuffers& world_buffers)
    : buffers(&world_buffers),
      accelerate_(buffers->program(gpu, {"integrate", {"world/solve/accelerate.comp"}})),
      accelerate_by_pointer_(
          buffers->program(gpu, {"integrate", {"world/solve/accelerate.comp"}, {}, {"POINTERS"}})),
      add_sums_(buffers->program(gpu, {"solve contacts", {"world/solve/add_jacobi_sums.comp"}})),
      move_(buffers->program(gpu, {"integrate", {"world/solve/move.comp"}})),
      finish_(buffers->program(gpu, {"integrate", {"world/solve/finish.comp"}})) {}

void Stepper::run(const Scene& scene, std::int64_t most_balls) {
    // Among n balls, a contact meets at most 2 (n - 2) others. This spares a small world most dispatches.
    ball_colours_in_use_ = static_cast<std::uint32_t>(std::clamp<std::int64_t>(
        2 * (most_balls + buffers->links.segment_total) - 3, 0, buffers->ball_colours()));
    const Program& accelerate = buffers->pointer_total > 0 ? accelerate_by_pointer_ : accelerate_;
    for (std::uint32_t done = 0; done < scene.integer("world.substeps"); ++done) {
        accelerate.set("substeps_done", done);
        buffers->launch(accelerate, scene, layout::launch_awake);
        substep(scene, done);
    }
    buffers->launch(finish_, scene, layout::launch_awake);
}

void Stepper::launch_colour(const Program& kernel, const Scene& scene, std::uint32_t colour) const {
    kernel.set("colour", colour);
    buffers->launch(kernel, scene, layout::launch_groups + colour);
}

void Stepper::for_each_colour(const Program& between_balls, const Program& with_colliders,
                              const Scene& scene) const {
    for (std::uint32_t colour = 0; colour < ball_colours_in_use_; ++colour)
        launch_colour(between_balls, scene, colour);
    // Colliders come last, so that a wall has the last word.
    const std::uint32_t end =
        std::min(buffers->colour_total(), buffers->ball_colours() + buffers->collider_total);
    for (std::uint32_t colour = buffers->ball_colours(); colour < end; ++colour)
        launch_colour(with_colliders, scene, colour);
}

void Stepper::for_the_overflow(const Program& kernel, const Scene& scene) const {
    launch_colour(kernel, scene, buffers->colour_total());
}

void Stepper::count_the_overflow(const Program& kernel, const Scene& scene) const {
    kernel.set("counts_only", true);
    for_the_overflow(kernel, scene);
    kernel.set("counts_only", false);
}

void Stepper::add_jacobi_sums(const Scene& scene, bool is_free) const {
    add_sums_.set("is_free", is_free);
    buffers->launch(add_sums_, scene, layout::launch_jacobi);
}

void Stepper::move(const Scene& scene) const {
    buffers->launch(move_, scene, layout::launch_awake);
}

}  // namespace sunaba
