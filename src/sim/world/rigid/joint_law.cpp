#include "sim/world/rigid/joint_law.hpp"

#include <algorithm>
#include <numbers>

namespace sunaba {
namespace {

constexpr double never = 1e30;
/// Of a wheel that names no spring.
constexpr double wheel_hertz = 4;
constexpr double wheel_damping_ratio = 0.7;

/// The joint's axes as the scene starts: see layout::JointLaw. A ball joint's first is the way to its body.
glm::dquat frame_of(const JointDef& joint, glm::dvec3 to_body, bool in_3d) {
    glm::dvec3 usual(1, 0, 0);
    if (joint.type == "wheel") usual = {0, 1, 0};
    if (joint.type == "hinge" && in_3d) usual = {0, 0, 1};
    if (joint.type == "ball" && glm::length(to_body) > 0) usual = to_body;
    const glm::dvec3 first = glm::normalize(joint.axis.value_or(usual));
    const glm::dvec3 aside = in_3d && std::abs(first.z) > 0.9 ? glm::dvec3(1, 0, 0) : glm::dvec3(0, 0, 1);
    const glm::dvec3 towards =
        joint.type == "wheel" && in_3d ? joint.axle.value_or(glm::dvec3(0, 0, 1)) : glm::cross(aside, first);
    const glm::dvec3 third = glm::normalize(glm::cross(first, towards));
    return glm::quat_cast(glm::dmat3(first, glm::cross(third, first), third));
}

/// With none given it is ample, but not so great that it would drive its body through a wall.
double motor_force_of(const JointDef& joint, const std::array<RigidBody, 2>& bodies, double whole_mass) {
    if (joint.motor_force >= 0 || joint.motor_speed == 0) return std::max(joint.motor_force, 0.0);
    double lever = 0;
    for (const RigidBody& body : bodies) {
        if (!body.is_fixed())
            lever = std::max(lever, glm::distance(body.start.centre, joint.at) + body.geometry->outer_radius);
    }
    return 10 * 9.81 * whole_mass * (joint.type == "slider" ? 1 : lever);
}

}  // namespace

layout::JointLaw law_of(const JointDef& joint, std::array<std::int64_t, 2> ends, const RigidSet& set,
                        std::uint32_t world, bool in_3d) {
    std::array<RigidBody, 2> bodies{};
    double inverse_mass = 0;
    for (std::size_t end = 0; end < 2; ++end) {
        if (ends.at(end) == not_given) continue;
        const RigidBody& body = bodies.at(end) = set.bodies[static_cast<std::size_t>(ends.at(end))];
        inverse_mass += body.is_fixed() ? 0 : 1 / body.mass;
    }
    if (joint.made_at)
        std::tie(bodies[0].start, bodies[1].start) = std::pair(joint.made_at->front(), joint.made_at->back());
    // A ball joint's cone is about its axis, and holds the way to its body.
    const glm::dvec3 to_body = bodies[0].start.centre - joint.at;
    const glm::dquat frame = frame_of(joint, to_body, in_3d);
    const glm::dquat frame_a = joint.type == "ball" && glm::length(to_body) > 0
                                   ? frame_of({.type = joint.type}, to_body, in_3d)
                                   : frame;
    // The solver has the axis that a wheel slides along on b. So if b is the wheel, the two change places.
    const bool swaps =
        joint.type == "wheel" && ends[1] != not_given &&
        glm::distance(bodies[1].start.centre, joint.at) < glm::distance(bodies[0].start.centre, joint.at);
    const double sign = swaps ? -1 : 1;
    if (swaps) std::swap(bodies[0], bodies[1]);
    if (swaps) std::swap(ends[0], ends[1]);
    Pair limits = joint.type == "weld" ? Pair{0, 0} : joint.limits;
    if (joint.type == "ball") limits[0] = -never;
    if (swaps) limits = {-limits[1], -limits[0]};
    if (joint.limits == no_limits && joint.type != "weld") limits = {-never, never};

    LinkLaw law = joint.law;
    if (joint.type == "wheel" && law.stiffness < 0 && inverse_mass > 0) {
        // It bears about its share of the heavier body.
        const double mass = std::max(bodies[0].mass, bodies[1].mass / (in_3d ? 4 : 2));
        const double frequency = 2 * std::numbers::pi * wheel_hertz;
        law.stiffness = mass * frequency * frequency;
        if (law.damping == 0) law.damping = 2 * wheel_damping_ratio * mass * frequency;
    }
    const auto place_in = [](const auto& names, std::string_view name) {
        return std::ranges::find(names, name) - names.begin();
    };
    return {.ends = {ends[0], ends[1] == not_given ? world : ends[1], place_in(joint_types, joint.type),
                     place_in(arrow_pairs, joint.arrows)},
            .anchor_a = {bodies[0].start.to_own(joint.at), limits[0]},
            .anchor_b = {bodies[1].start.to_own(joint.at), limits[1]},
            .turn_a = texel_of(glm::conjugate(bodies[0].start.turn) * frame_a),
            .turn_b = texel_of(glm::conjugate(bodies[1].start.turn) * frame),
            .motor = {sign * joint.motor_speed, motor_force_of(joint, bodies, set.census.mass),
                      law.strength > 0 ? law.strength : never, 0},
            .spring = {std::max(law.stiffness, 0.0), law.damping, sign * joint.rest, 0}};
}

}  // namespace sunaba
