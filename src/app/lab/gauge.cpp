#include "app/lab/gauge.hpp"

#include <cmath>
#include <numeric>

#include <fmt/format.h>

#include "app/lab/changes.hpp"
#include "core/derived_fields.hpp"
#include "core/field_defaults.hpp"
#include "core/parameter_table.hpp"
#include "core/text.hpp"
#include "core/thing_lookup.hpp"
#include "session/roster.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
constexpr std::array<std::string_view, 6> force_keys{"fx",  "fy", "fz", "normal_force", "friction_force",
                                                     "pull"};

Readout caught_up_readout(const Session& session, std::size_t run) {
    session.catch_up();
    return session.world(run).read();
}

void add_vector(Observables& all, std::array<std::string_view, 3> keys, std::string_view unit,
                glm::dvec3 vector, bool in_3d) {
    for (int axis = 0; axis < (in_3d ? 3 : 2); ++axis)
        all.push_back({keys.at(static_cast<std::size_t>(axis)), unit, vector[axis]});
}

void add_forces(Observables& all, std::span<const AppliedForce> forces, bool in_3d) {
    glm::dvec3 net(0);
    std::map<AppliedForce::Kind, double> sizes;
    for (const AppliedForce& one : forces) {
        net += one.force;
        sizes[one.kind] += glm::length(one.force);
    }
    add_vector(all, {"fx", "fy", "fz"}, "N", net, in_3d);
    all.insert(all.end(), {{"normal_force", "N", sizes[AppliedForce::Kind::normal]},
                           {"friction_force", "N", sizes[AppliedForce::Kind::friction]},
                           {"pull", "N", sizes[AppliedForce::Kind::tension]}});
}

/// A ball or a body, as the sums need it.
struct Mover {
    glm::dvec3 velocity{};
    glm::dvec3 spin{};
    double angle = unknown;  ///< rad, about z.
    double spin_energy = 0;  ///< For each kg.
    bool is_present = true;
};

Mover mover_of(std::size_t node, std::size_t ball_total, const Readout& now, const Scene& scene) {
    if (node < ball_total) {
        const auto id = static_cast<std::uint32_t>(node);
        const glm::dvec3 rim = now.spin(id) * double{now.ball(id).w};
        return {now.velocity(id), now.spin(id), unknown, (is_3d(scene) ? 0.4 : 0.5) * glm::dot(rim, rim) / 2,
                now.is_present(id)};
    }
    const RigidState& body = now.rigids().bodies()[node - ball_total];
    const PrincipalAxes& inertia = rigids_of(scene).bodies[body.id].geometry->inertia;
    const glm::dvec3 spin = glm::conjugate(body.placement.turn * inertia.turn) * body.spin;
    return {body.velocity, body.spin, body.angle, glm::dot(spin * spin, inertia.moments) / 2,
            body.is_present};
}

std::vector<ThingId> things_called(const Scene& scene, const std::string& name) {
    std::vector<ThingId> ids = things_named(scene, name);
    if (ids.empty()) throw InputError(fmt::format("no thing is named {}", excerpt(name)));
    return ids;
}

}  // namespace

const Observable* find_observable(const Observables& all, std::string_view key) {
    const auto found = std::ranges::find(all, key, &Observable::key);
    return found != all.end() ? &*found : nullptr;
}

bool is_of_forces(std::string_view key) {
    return std::ranges::count(force_keys, key) > 0;
}

Gauge::Gauge(const Session& session, std::size_t run)
    : session_(&session),
      scene_(&session.scene_of(run)),
      world_(&session.world(run)),
      now_(caught_up_readout(session, run)) {}

std::vector<std::size_t> Gauge::nodes_of(ThingId id) const {
    const Members members = Roster(*scene_).members_of(public_id(id)).value_or(Members{.count = 0});
    std::vector<std::size_t> nodes(members.count);
    std::iota(nodes.begin(), nodes.end(),
              members.first + (members.are_bodies ? world_->buffers().ball_total : 0));
    return nodes;
}

Observables Gauge::of_nodes(std::span<const std::size_t> nodes, double spring_energy) const {
    const bool in_3d = is_3d(*scene_);
    const std::vector<PointMass> points = now_.point_masses(*scene_);
    const glm::dvec3 gravity = gravity_of(*scene_);
    Mover mover;
    glm::dvec3 moment(0);
    glm::dvec3 flow(0);
    std::optional<Region> box;
    double weights = 0;
    double mass = 0;
    double motion = 0;
    double spin = 0;
    double fall = energy_of_attraction(*scene_, points, nodes);
    for (const std::size_t node : nodes) {
        mover = mover_of(node, world_->buffers().ball_total, now_, *scene_);
        if (!mover.is_present) continue;
        const PointMass& point = points[node];
        // What has no mass still has a place.
        const double weight = std::max(point.mass, 1e-100);
        const double radius =
            node < world_->buffers().ball_total ? now_.ball(static_cast<std::uint32_t>(node)).w : 0;
        const Region own{point.place - radius, point.place + radius};
        box = own.joined(box.value_or(own));
        weights += weight;
        moment += weight * point.place;
        flow += weight * mover.velocity;
        mass += point.mass;
        motion += point.mass * glm::dot(mover.velocity, mover.velocity) / 2;
        spin += point.mass * mover.spin_energy;
        fall -= point.mass *
                (glm::dot(gravity, point.place) + glm::length(gravity) * scene_->real("view.zero_height"));
    }
    const glm::dvec3 velocity = weights > 0 ? flow / weights : glm::dvec3(unknown);
    Observables all;
    add_vector(all, {"x", "y", "z"}, "m", weights > 0 ? moment / weights : glm::dvec3(unknown), in_3d);
    add_vector(all, {"vx", "vy", "vz"}, "m/s", velocity, in_3d);
    all.push_back({"speed", "m/s", glm::length(velocity)});
    all.push_back({"heading", "degrees", heading_of(velocity, dimensions_of(*scene_))});
    if (nodes.size() == 1 && in_3d) add_vector(all, {"wx", "wy", "wz"}, "rad/s", mover.spin, true);
    if (nodes.size() == 1 && !in_3d) all.push_back({"spin", "rad/s", mover.spin.z});
    if (nodes.size() == 1 && !in_3d && !std::isnan(mover.angle))
        all.push_back({"angle", "degrees", glm::degrees(mover.angle)});
    if (nodes.size() > 1) {
        const Region edges = box.value_or(Region{glm::dvec3(unknown), glm::dvec3(unknown)});
        all.insert(all.end(),
                   {{"left", "m", edges.low.x}, {"right", "m", edges.high.x}, {"top", "m", edges.high.y}});
    }
    all.push_back({"mass", "kg", mass});
    add_vector(all, {"px", "py", "pz"}, "kg m/s", mass > 0 ? flow : glm::dvec3(0), in_3d);
    all.insert(all.end(), {{"motion_energy", "J", motion},
                           {"spin_energy", "J", spin},
                           {"gravity_energy", "J", fall},
                           {"spring_energy", "J", spring_energy},
                           {"energy", "J", motion + spin + fall + spring_energy}});
    return all;
}

Observables Gauge::of_tie(ThingId id) const {
    const std::size_t index = index_of(*scene_, id);
    const auto unless = [](bool is_gone, Observables all) {
        for (Observable& one : all) one.value = is_gone ? unknown : one.value;
        return all;
    };
    if (id.kind() == ThingKind::link) {
        const LinkState link = now_.links(*scene_).at(index);
        return unless(link.is_broken, {{"length", "m", link.length},
                                       {"stretch", "m", link.length - link.rest_length},
                                       {"tension", "N", link.tension},
                                       {"spring_energy", "J", link.energy}});
    }
    if (id.kind() == ThingKind::cord) {
        const CordState cord = now_.cords(*scene_).at(index);
        return unless(!cord.is_whole, {{"length", "m", cord.length},
                                       {"stretch", "m", cord.length - cord.rest_length},
                                       {"tension", "N", cord.tension}});
    }
    const JointState joint = now_.rigids().joints(*scene_).at(index);
    const std::string& type = scene_->things().joints[index].type;
    return unless(joint.is_broken, {type == "slider" || type == "wheel"
                                        ? Observable{"travel", "m", joint.travel}
                                        : Observable{"angle", "degrees", glm::degrees(joint.travel)},
                                    {"load", "N", glm::length(joint.force)},
                                    {"spring_energy", "J", joint.energy}});
}

Observables Gauge::of_things(std::span<const ThingId> ids) const {
    const ThingId first = ids.front();
    if (first.kind() == ThingKind::link || first.kind() == ThingKind::cord ||
        first.kind() == ThingKind::joint)
        return of_tie(first);
    if (first.kind() == ThingKind::collider) {
        Observables all;
        add_vector(all, {"x", "y", "z"}, "m", now_.colliders()[index_of(*scene_, first)].pivot,
                   is_3d(*scene_));
        return all;
    }
    std::vector<std::size_t> nodes;
    double springs = 0;
    for (const ThingId id : ids) {
        std::ranges::copy(nodes_of(id), std::back_inserter(nodes));
        if (id.kind() != ThingKind::body) continue;
        const Share& share = scene_->assembly().bodies[index_of(*scene_, id)];
        const std::vector<LinkState> links = now_.links(*scene_);
        for (const LinkState& link : std::span(links).subspan(share.first_link, share.links))
            springs += link.energy;
    }
    return nodes.empty() ? Observables() : of_nodes(nodes, springs);
}

Observables Gauge::of_world() const {
    std::vector<std::size_t> nodes;
    for (const std::uint32_t id : now_.ids()) {
        if (!now_.is_pinned(id)) nodes.push_back(id);
    }
    for (const RigidState& body : now_.rigids().bodies())
        nodes.push_back(world_->buffers().ball_total + body.id);
    double springs = 0;
    for (const LinkState& link : now_.links(*scene_)) springs += link.energy;
    for (const JointState& joint : now_.rigids().joints(*scene_)) springs += joint.energy;
    return of_nodes(nodes, springs);
}

std::optional<std::vector<AppliedForce>> Gauge::forces_on(ThingId id) const {
    Party party{Party::Kind::collider, index_of(*scene_, id)};
    if (id.kind() != ThingKind::collider) {
        const std::optional<Members> members = Roster(*scene_).members_of(public_id(id));
        if (!members || members->count != 1) return std::nullopt;
        party = {members->are_bodies ? Party::Kind::body : Party::Kind::ball, members->first};
    }
    return sunaba::forces_on(party, *world_, now_, *scene_);
}

const Observables& Gauge::of_name(const std::string& name, bool with_forces) const {
    const std::pair key(name, with_forces);
    if (known_.contains(key)) return known_.at(key);
    if (name == "world") return known_[key] = of_world();
    const std::vector<ThingId> ids = things_called(*scene_, name);
    Observables all = of_things(ids);
    if (const auto forces = with_forces && ids.size() == 1 ? forces_on(ids.front()) : std::nullopt)
        add_forces(all, *forces, is_3d(*scene_));
    return known_[key] = all;
}

Observables Gauge::given_numbers(const std::string& name) const {
    const ThingId id = things_called(*scene_, name).front();
    Thing thing = thing_of(*scene_, id);
    Observables all;
    for (const Field& field : fields_of(thing)) {
        double* const* const real = std::get_if<double*>(&field.target);
        const auto* const radii = std::get_if<Radii>(&field.target);
        if (real == nullptr && radii == nullptr) continue;
        const double given = real != nullptr ? **real : *radii->first;
        const bool is_given = given >= field.range.low && given <= field.range.high;
        all.push_back({field.key, field.unit,
                       is_given ? given : number_in_force(*scene_, id, field.key).value_or(unknown)});
    }
    for (const DerivedField& field : derived_fields_of(thing, dimensions_of(*scene_)))
        all.push_back({field.key, field.unit, field.value});
    return all;
}

Observable Gauge::value_of(const Reference& reference) const {
    const auto& [name, key] = reference;
    if (name.empty())
        return key == "g" ? Observable{"g", "m/s^2", glm::length(gravity_of(*scene_))}
                          : Observable{"time", "s", seconds()};
    if (const std::string full = name + "." + key; scene_->has_value_named(full)) {
        const Value& value = scene_->value_named(full);
        const std::string_view unit = scene_->parameter_named(full).unit;
        if (const auto* const real = std::get_if<double>(&value)) return {key, unit, *real};
        if (const auto* const whole = std::get_if<std::int64_t>(&value))
            return {key, unit, static_cast<double>(*whole)};
        throw InputError(fmt::format("{} is not one number", full));
    }
    const std::vector<ThingId> ids = things_named(*scene_, name);
    if (ids.size() > 1 && std::ranges::any_of(ids, [this](ThingId id) { return nodes_of(id).empty(); })) {
        throw InputError(fmt::format(
            "{} things are named {}, and only balls and bodies can count as one; give each its own name",
            ids.size(), excerpt(name)));
    }
    if (const Observable* const live = find_observable(of_name(name, is_of_forces(key)), key)) return *live;
    Observables all = name == "world" ? Observables() : given_numbers(name);
    if (const Observable* const given = find_observable(all, key)) return *given;
    std::ranges::copy(of_name(name, true), std::back_inserter(all));
    if (all.empty()) throw InputError(fmt::format("{} has nothing to measure", excerpt(name)));
    std::vector<std::string_view> keys(all.size());
    std::ranges::transform(all, keys.begin(), &Observable::key);
    std::ranges::copy(changes_among(all), std::back_inserter(keys));
    throw InputError(fmt::format("{} has no quantity {}; the nearest is {}", excerpt(name), excerpt(key),
                                 nearest(key, keys)));
}

}  // namespace sunaba
