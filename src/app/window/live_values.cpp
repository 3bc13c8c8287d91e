#include "app/window/live_values.hpp"

#include "core/thing_lookup.hpp"
#include "session/roster.hpp"
#include "sim/world/world.hpp"

namespace sunaba {
namespace {

/// What is left of a zero by rounding would only fill the card with exponents.
glm::dvec3 without_noise(glm::dvec3 vector, double usual_size) {
    return glm::mix(vector, glm::dvec3(0), glm::lessThan(glm::abs(vector), glm::dvec3(1e-5 * usual_size)));
}

std::vector<LiveValue> of_member(const World& world, const Scene& scene, Members member) {
    MemberState state = read_members(world.buffers(), member).front();
    if (!state.is_present) return {};
    const double width = glm::length(region_of(scene).size());
    const double radius =
        member.are_bodies ? rigids_of(scene).bodies[member.first].geometry->outer_radius : state.radius;
    state.placement.centre = without_noise(state.placement.centre, width / 100);
    state.velocity = without_noise(state.velocity, usual_speed(scene));
    state.spin = without_noise(state.spin, usual_speed(scene) / radius);
    const auto numbers_of = [&scene](glm::dvec3 v) {
        return is_3d(scene) ? std::vector{v.x, v.y, v.z} : std::vector{v.x, v.y};
    };
    std::vector<LiveValue> values{
        {"Position", "m", numbers_of(state.placement.centre)},
        {"Velocity", "m/s", numbers_of(state.velocity)},
        {"Speed", "m/s", {glm::length(state.velocity)}},
        {"Spin", "rad/s", is_3d(scene) ? numbers_of(state.spin) : std::vector{state.spin.z}}};
    const double mass = world.mass_of(scene, member, 0);
    // A carried ball's mass only stands for its body's.
    if (mass == 0 ||
        (!member.are_bodies && rigids_of(scene).carried.contains(static_cast<std::int64_t>(member.first))))
        return values;
    const PrincipalAxes inertia = inertia_of_member(scene, member, state);
    const glm::dvec3 spin = glm::conjugate(state.placement.turn * inertia.turn) * state.spin;
    values.insert(values.end(),
                  {{"Mass", "kg", {mass}},
                   {"Momentum", "kg m/s", numbers_of(mass * state.velocity)},
                   {"Energy of motion", "J", {mass * glm::dot(state.velocity, state.velocity) / 2}},
                   {"Energy of spin", "J", {mass * glm::dot(spin * spin, inertia.moments) / 2}}});
    return values;
}

}  // namespace

std::vector<LiveValue> live_values_of(const Session& session, ThingId id) {
    const Scene& scene = session.scene_of(0);
    const World& world = session.world();
    if (id.kind() == ThingKind::link) {
        const LinkState link = world.read().links(scene).at(index_of(scene, id));
        if (link.is_broken) return {};
        return {{"Length", "m", {link.length}},
                {"Stretch", "m", {link.length - link.rest_length}},
                {"Tension", "N", {link.tension}},
                {"Energy", "J", {link.energy}}};
    }
    if (id.kind() == ThingKind::joint) {
        const std::size_t index = index_of(scene, id);
        const JointState joint = RigidReadout(world.buffers(), world.rigids()).joints(scene).at(index);
        const std::string& type = scene.things().joints[index].type;
        if (joint.is_broken || type == "weld") return {};
        return {type == "slider" || type == "wheel" ? LiveValue{"Travel", "m", {joint.travel}}
                                                    : LiveValue{"Angle", "rad", {joint.travel}}};
    }
    const std::optional<Members> members = Roster(scene).members_of(public_id(id));
    return members && members->count == 1 ? of_member(world, scene, *members) : std::vector<LiveValue>();
}

}  // namespace sunaba
