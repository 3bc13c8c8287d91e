#include "sim/three_balls/three_balls.hpp"

#include <cmath>

#include "core/parameter_table.hpp"

namespace sunaba {

ThreeBalls::ThreeBalls(Gpu& gpu)
    : balls_(gpu.device, "balls", layout::ball_count * sizeof(layout::Ball)),
      hold_(gpu, {.name = "hold", .files = {"three_balls/hold.comp"}, .buffers = {&balls_}}),
      step_(gpu, {.name = "balls step", .files = {"three_balls/step.comp"}, .buffers = {&balls_}}) {}

void ThreeBalls::point(const Scene& /*scene*/, std::span<const Pointer> pointers) {
    hand_.reset();
    if (!pointers.empty())
        hand_.emplace(pointers[0].position.x, pointers[0].position.y, pointers[0].position.z);
}

void ThreeBalls::act(const Scene& scene, Action action) {
    if (action == Action::pulse) hold(scene, true);
}

void ThreeBalls::step(const Scene& scene, std::int64_t tick) {
    host_.turns += scene.real("three_balls.white_speed") / ticks_per_second;
    set_path(step_);
    step_.set("in_hand", hand_.has_value());
    step_.set("hand", hand_.value_or(glm::vec3(0)));
    step_.dispatch(scene, layout::ball_count);
    if ((tick + 1) % scene.integer("three_balls.pulse_ticks") == 0) hold(scene, true);
}

void ThreeBalls::hold(const Scene& scene, bool pulse) {
    if (pulse) ++host_.pulses;
    set_path(hold_);
    hold_.set("pulse", pulse);
    hold_.set("pulses", static_cast<std::uint32_t>(host_.pulses));
    hold_.dispatch(scene, layout::ball_count);
}

void ThreeBalls::set_path(const Program& kernel) const {
    // Split in two, so that the path is as smooth after a month as in the first second.
    const double whole = std::floor(host_.turns);
    kernel.set("whole_turns", static_cast<std::uint32_t>(static_cast<std::int64_t>(whole)));
    kernel.set("turn_fraction", static_cast<float>(host_.turns - whole));
}

Table ThreeBalls::read_state(const Scene& scene) const {
    const auto balls = balls_.read<layout::Ball>();
    const auto column = [&](std::string_view name, layout::vec4 layout::Ball::*vector, int axis) {
        return make_column(name, balls.size(), [&](std::size_t id) { return (balls[id].*vector)[axis]; });
    };
    const auto radius = [&](std::size_t id) {
        return id == layout::white_ball ? scene.real("three_balls.white_radius")
                                        : scene.real("three_balls.ball_radius");
    };
    return {make_column("id", balls.size(), [](std::size_t id) { return id; }),
            column("x", &layout::Ball::position, 0),
            column("y", &layout::Ball::position, 1),
            column("z", &layout::Ball::position, 2),
            make_column("radius", balls.size(), radius),
            column("held_x", &layout::Ball::held, 0),
            column("held_y", &layout::Ball::held, 1),
            column("held_z", &layout::Ball::held, 2)};
}

Table ThreeBalls::read_statistics(const Scene& /*scene*/) const {
    std::int64_t pushes = 0;
    for (const layout::Ball& ball : balls_.read<layout::Ball>()) pushes += ball.pushes;
    return {make_cell("pushes", pushes), make_cell("pulses", host_.pulses)};
}

}  // namespace sunaba
