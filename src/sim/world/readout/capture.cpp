#include "sim/world/readout/capture.hpp"

#include <charconv>
#include <cmath>

#include "core/draft.hpp"
#include "core/liquids.hpp"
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

glm::dvec3 turn_of(glm::dquat turn) {
    return shortened(axis_times_angle(turn));
}

BallDef ball_now(const Scene& scene, const Readout& world, std::span<const NumberedBatch> batches,
                 std::uint32_t id, double seconds) {
    BallDef ball{.radius = shortened(world.ball(id).w)};
    if (id < scene.census().placed) {
        ball = placed_ball(scene, id);
        if (ball.liquid > 0) ball.radius = shortened(world.ball(id).w);
    } else {
        const Batch& batch =
            std::prev(std::ranges::upper_bound(batches, id, {}, &NumberedBatch::first_id))->batch;
        ball.has_goal = !uses_pbd(scene);
        ball.may_sleep = batch.may_sleep;
        ball.material = batch.material;
        ball.mass =
            shortened(Stuff{batch.is_liquid() ? 0 : batch.density, is_3d(scene)}.mass_of(ball.radius));
        ball.liquid = liquid_number(scene.things(), batch);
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
    animation.turn = turn_of({turn.w, turn.x, turn.y, turn.z});
    return now;
}

/// Each letter of a text becomes an entry of its own.
RigidDef rigid_now(const Scene& scene, const World& world, const RigidState& state, double seconds) {
    const RigidBody& body = rigids_of(scene).bodies[state.id];
    RigidDef rigid = scene.things().rigids[body.def];
    if (rigid.body_count() > 1) {
        rigid.form.letter = static_cast<std::int64_t>(state.id - rigids_of(scene).first_of(body.def));
        rigid.identity = {};
    }
    if (body.is_fixed()) {
        rigid = rigid.moved_by(world.drag_of(world.rigids().drive_of(state.id)) +
                               rigid.animation.velocity * seconds);
        if (rigid.animation.spin != glm::dvec3(0))
            rigid.animation.turn = turn_of(quaternion_of(rigid.animation.spin * seconds) * body.start.turn);
        return rigid;
    }
    rigid.position = shortened(state.placement.to_world(-body.geometry->centre));
    rigid.animation = {.turn = turn_of(state.placement.turn),
                       .spin = shortened(state.spin),
                       .velocity = shortened(state.velocity)};
    return rigid;
}

/// Its limits and its spring stay where they were, which is elsewhere from the new pose.
JointDef joint_now(JointDef joint, const JointState& state, bool in_3d) {
    joint.at = shortened(state.place);
    if (in_3d || joint.type == "slider" || joint.type == "wheel")
        joint.axis = shortened(state.frame * glm::dvec3(1, 0, 0));
    if (in_3d && joint.type == "wheel") joint.axle = shortened(state.frame * glm::dvec3(0, 1, 0));
    if (joint.type == "weld" || joint.type == "ball") return joint;
    if (joint.limits != no_limits)
        joint.limits = {shortened(joint.limits[0] - state.travel), shortened(joint.limits[1] - state.travel)};
    if (joint.law.stiffness > 0 || joint.type == "wheel") joint.rest = shortened(joint.rest - state.travel);
    return joint;
}

/// `things` names balls by their old ids, and gets the new ones.
void capture_balls(Things& things, const Scene& scene, const World& world, const Readout& now,
                   double seconds) {
    const std::vector<NumberedBatch> batches = batches_of(scene);
    std::vector<std::int64_t> new_ids(world.buffers().ball_total, not_given);
    const auto films =
        has_liquid(scene) ? world.buffers()["films"].read<glm::vec4>() : std::vector<glm::vec4>();
    for (const std::uint32_t id : now.ids()) {
        new_ids[id] = std::ssize(things.balls);
        things.balls.push_back(ball_now(scene, now, batches, id, seconds));
        BallDef& ball = things.balls.back();
        if (ball.liquid > 0) continue;
        ball.look = world.look_of(id);
        if (!films.empty()) ball.wetness = shortened(films[id].y);
    }
    renumber(things, [&new_ids](std::int64_t id) { return new_ids[static_cast<std::size_t>(id)]; });
}

/// `things` has the balls that are present.
void capture_rigids(Things& things, const Scene& scene, const World& world, const Readout& now,
                    double seconds) {
    std::vector<std::int64_t> new_ids;
    for (const RigidState& state : now.rigids().bodies()) {
        new_ids.push_back(state.is_present ? std::ssize(things.rigids) : not_given);
        if (state.is_present) things.rigids.push_back(rigid_now(scene, world, state, seconds));
    }
    RigidSet named = rigids_of(scene);
    named.joint_ends.clear();
    for (std::size_t id = 0; const JointState& state : now.rigids().joints(scene)) {
        if (!state.is_broken) {
            things.joints.push_back(joint_now(scene.things().joints[id], state, is_3d(scene)));
            named.joint_ends.push_back(rigids_of(scene).joint_ends[id]);
        }
        ++id;
    }
    named.carried.clear();
    for (std::int64_t number = 0; const std::uint32_t id : now.ids()) {
        if (const auto found = rigids_of(scene).carried.find(id); found != rigids_of(scene).carried.end())
            named.carried[number] = found->second;
        ++number;
    }
    renumber_rigids(things, named,
                    [&new_ids](std::int64_t id) { return new_ids[static_cast<std::size_t>(id)]; });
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
    // Each liquid stays, for its particles to name, and so does what a pointer can pour.
    for (Batch fill : before.fills) {
        if (!fill.is_liquid() && fill.pour_limit <= 0) continue;
        fill.count = 0;
        fill.shape = {};
        fill.box = {};
        things.fills.push_back(fill);
    }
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
    for (auto def = before.cords.begin(); const CordState& state : now.cords(scene)) {
        CordDef cord = *def++;
        if (cord.length == not_given) cord.length = shortened(state.rest_length);
        cord.made_at.clear();
        for (std::size_t pulley = cord.balls.size() - 2; pulley > 0; --pulley) {
            if (state.wraps[pulley] < 0)
                cord.balls.erase(cord.balls.begin() + static_cast<std::ptrdiff_t>(pulley));
        }
        if (state.is_whole) things.cords.push_back(cord);
    }

    capture_balls(things, scene, world, now, seconds);
    capture_rigids(things, scene, world, now, seconds);

    Scene next = scene;
    next.set("world.count", std::string(automatic));
    next.set_things(std::move(things));
    return next;
}

}  // namespace sunaba
