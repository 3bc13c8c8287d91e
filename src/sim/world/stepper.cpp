#include "sim/world/stepper.hpp"

#include <cmath>

#include <glm/geometric.hpp>

#include "core/world_scene.hpp"
#include "gpu/layouts.hpp"
#include "sim/world/islands.hpp"

namespace sunaba {
namespace {

/// A faster ball shows a blow-up. Bounds can keep an unstable world's numbers finite for ever, so there
/// the limit is a few times what its start, its gravity and a hand can explain.
double sane_speed(const Scene& scene) {
    if (!instability_of(scene)) return 1e15;
    const double fall = std::sqrt(2 * glm::length(gravity_of(scene)) * glm::length(region_of(scene).size()));
    return 3 * (scene.census().greatest_speed + fall) + top_hand_speed(scene);
}

}  // namespace

Stepper::Stepper(Gpu& gpu, WorldBuffers& world_buffers)
    : buffers(&world_buffers),
      accelerate_(buffers->program(gpu, {"integrate", {"world/accelerate.comp"}})),
      accelerate_by_hand_(buffers->program(gpu, {"integrate", {"world/accelerate.comp"}, {}, {"HANDS"}})),
      nudge_(buffers->program(gpu, {"solve contacts", {"world/nudge.comp"}})),
      move_(buffers->program(gpu, {"integrate", {"world/move.comp"}})),
      finish_(buffers->program(gpu, {"integrate", {"world/finish.comp"}})) {}

void Stepper::run(const Scene& scene, std::int64_t most_balls) {
    // Among n balls, a contact meets at most 2 (n - 2) others. This spares a small world most dispatches.
    ball_colours_in_use_ = static_cast<std::uint32_t>(std::clamp<std::int64_t>(
        2 * (most_balls + buffers->links.segment_total) - 3, 0, buffers->ball_colours()));
    const Program& accelerate = buffers->hand_total > 0 ? accelerate_by_hand_ : accelerate_;
    for (const Program* kernel : std::array<const Program*, 4>{&accelerate, &nudge_, &move_, &finish_})
        describe(*kernel, scene);
    prepare(scene);
    accelerate.set("kept_by_drag",
                   static_cast<float>(std::exp(-scene.real("world.air_drag") * substep_seconds(scene))));
    for (std::uint32_t done = 0; done < scene.integer("world.substeps"); ++done) {
        accelerate.set("substeps_done", done);
        launch(accelerate, scene, layout::launch_awake);
        substep(scene, done);
    }

    const Region bounds = bounds_of(scene).value_or(Region{glm::dvec3(-1e30), glm::dvec3(1e30)});
    finish_.set("lowest", glm::vec3(bounds.low));
    finish_.set("highest", glm::vec3(bounds.high));
    launch(finish_, scene, layout::launch_awake);
}

void Stepper::describe(const Program& kernel, const Scene& scene) const {
    buffers->describe_to(kernel, scene);
    kernel.set("sane_speed", static_cast<float>(sane_speed(scene)));
}

void Stepper::launch(const Program& kernel, const Scene& scene, std::size_t plan) const {
    kernel.dispatch_as_planned(scene, buffers->launches, plan);
}

void Stepper::launch_colour(const Program& kernel, const Scene& scene, std::uint32_t colour) const {
    kernel.set("colour", colour);
    launch(kernel, scene, layout::launch_groups + colour);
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

void Stepper::for_the_leftovers(const Program& kernel, const Scene& scene) const {
    launch_colour(kernel, scene, buffers->colour_total());
}

void Stepper::count_the_leftovers(const Program& kernel, const Scene& scene) const {
    kernel.set("counts_only", true);
    for_the_leftovers(kernel, scene);
    kernel.set("counts_only", false);
}

void Stepper::add_nudges(const Scene& scene, bool is_free) const {
    nudge_.set("is_free", is_free);
    launch(nudge_, scene, layout::launch_nudges);
}

void Stepper::move(const Scene& scene) const {
    launch(move_, scene, layout::launch_awake);
}

}  // namespace sunaba
