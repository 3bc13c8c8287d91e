#include "sim/world/readout/capture.hpp"

#include <charconv>
#include <cmath>

#include "core/draft.hpp"
#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "sim/world/interact/collider_shape.hpp"

namespace sunaba {
namespace {

/// The shortest decimal that is the same float, since a file should not show digits that mean nothing.
double shortened(double number) {
    std::array<char, 32> digits{};
    const char* const end = std::to_chars(digits.begin(), digits.end(), static_cast<float>(number)).ptr;
    std::from_chars(digits.data(), end, number);
    return number + 0.0;
}

glm::dvec3 shortened(glm::dvec3 v) {
    v = glm::clamp(v, coordinate_range.low, coordinate_range.high);
    return {shortened(v.x), shortened(v.y), shortened(v.z)};
}

BallDef ball_now(const Scene& scene, const Readout& world, std::span<const NumberedBatch> batches,
                 std::uint32_t id, double seconds) {
    BallDef ball{.radius = shortened(world.ball(id).w)};
    if (id < scene.census().placed) {
        ball = placed_ball(scene, id);
    } else {
        const Batch& batch =
            std::prev(std::ranges::upper_bound(batches, id, {}, &NumberedBatch::first_id))->batch;
        ball.has_goal = !uses_pbd(scene);
        ball.may_sleep = batch.may_sleep;
        ball.material = batch.material;
    }
    glm::vec3 place = world.ball(id);
    if (ball.rig != not_given) {
        // A rig starts again from its own beginning, so what it carries goes back with it.
        const layout::Pose pose = pose_at(scene.things().rigs[static_cast<std::size_t>(ball.rig)], seconds);
        place = glm::vec3(pose.pivot) +
                layout::rotated(layout::inverse_of(pose.turn), place - glm::vec3(pose.shift + pose.pivot));
    }
    ball.position = shortened(place);
    ball.velocity = ball.pinned ? glm::dvec3(0) : shortened(world.velocity(id));
    ball.spin = shortened(world.spin(id));
    return ball;
}

/// Its swing starts again, from the middle of its way.
ColliderDef collider_now(const ColliderDef& collider, glm::dvec3 drag, double seconds) {
    ColliderDef now = collider.moved_by(drag + collider.animation.velocity * seconds);
    Animation& animation = now.animation;
    if (animation.spin == glm::dvec3(0)) return now;
    const glm::vec4 turn = posed(collider, seconds).turn;
    const double sine = glm::length(glm::vec3(turn));
    animation.turn = sine > 0 ? shortened(glm::dvec3(turn) / sine * 2.0 * std::atan2(sine, double{turn.w}))
                              : glm::dvec3(0);
    return now;
}

}  // namespace

Scene captured(const Scene& scene, const World& world, std::int64_t tick) {
    const double seconds = static_cast<double>(tick) * tick_seconds(scene);
    const Readout now = world.read();
    const Things& before = scene.things();
    Things things{.emitters = before.emitters,
                  .sinks = before.sinks,
                  .variants = before.variants,
                  .hinges = before.hinges,
                  .faces = scene.assembly().faces,
                  .rigs = before.rigs};
    for (std::size_t index = 0; index < before.colliders.size(); ++index)
        things.colliders.push_back(collider_now(before.colliders[index], world.drag_of(index), seconds));

    std::vector<std::array<std::int64_t, 2>> broken;
    for (const LinkState& state : now.links(scene)) {
        LinkDef& link = things.links.emplace_back(scene.assembly().links[state.id]);
        if (link.length == not_given) link.length = shortened(world.links().length_of(state.id));
        if (link.amplitude > 0) link.phase = shortened(std::remainder(link.phase + seconds / link.period, 1));
        if (state.is_broken) broken.push_back({link.a, link.b});
    }
    sever(things, broken);

    const std::vector<NumberedBatch> batches = batches_of(scene);
    std::vector<std::int64_t> new_ids(world.buffers().ball_total, not_given);
    for (const std::uint32_t id : now.ids()) {
        new_ids[id] = std::ssize(things.balls);
        things.balls.push_back(ball_now(scene, now, batches, id, seconds));
        things.balls.back().look = world.look_of(id);
    }
    renumber(things, [&new_ids](std::int64_t id) { return new_ids[static_cast<std::size_t>(id)]; });

    Scene next = scene;
    next.set("world.count", std::string(automatic));
    next.set_things(std::move(things));
    return next;
}

}  // namespace sunaba
