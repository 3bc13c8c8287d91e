#include "core/rigid/rigid_set.hpp"

#include <algorithm>
#include <numbers>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "core/text.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

/// Builds each form once, however many bodies have it.
class FormBuilder {
public:
    explicit FormBuilder(bool in_3d) : in_3d_(in_3d) {}

    const BuiltForm& built(const RigidDef& def) {
        std::shared_ptr<const BuiltForm>& own = def.cache.built;
        if (own && own->form == def.form) return *own;
        const auto same = std::ranges::find(recent_, def.form, &BuiltForm::form);
        if (same != recent_.end()) return *(own = *same);
        try {
            own = std::make_shared<BuiltForm>(BuiltForm{def.form, build_geometries(def.form, in_3d_)});
        } catch (const InputError& error) {
            def.origin.fail(error.what());
        }
        if (recent_.size() == most_recent) recent_.pop_back();
        recent_.insert(recent_.begin(), own);
        return *own;
    }

private:
    static constexpr std::size_t most_recent = 32;
    bool in_3d_;
    std::vector<std::shared_ptr<const BuiltForm>> recent_;
};

class RigidNames {
public:
    RigidNames(const Things& things, const std::vector<RigidBody>& bodies) : count_(std::ssize(bodies)) {
        for (std::int64_t id = 0; const RigidBody& body : bodies) {
            const std::string& name = things.rigids[body.def].identity.name;
            if (!name.empty()) ids_[name].push_back(id);
            ++id;
        }
    }

    [[nodiscard]] std::int64_t id_of(const RigidRef& given) const {
        if (!given) return not_given;
        const RigidName& name = *given;
        const Origin& origin = name.origin;
        if (name.id >= count_) {
            origin.fail(
                fmt::format("there is no rigid body {}; the scene has {}, counted from 0", name.id, count_));
        }
        if (name.name.empty()) return name.id;
        const auto found = ids_.find(name.name);
        if (found == ids_.end()) {
            std::vector<std::string_view> names;
            names.reserve(ids_.size());
            for (const auto& [known, ids] : ids_) names.push_back(known);
            origin.fail(fmt::format(
                "no rigid body is named {}{}", excerpt(name.name),
                names.empty() ? "" : fmt::format("; the nearest is {}", nearest(name.name, names))));
        }
        const std::vector<std::int64_t>& ids = found->second;
        if (ids.size() > 1) {
            origin.fail(fmt::format("{} rigid bodies are named {}; give the id of one, such as {} or {}",
                                    ids.size(), excerpt(name.name), ids.front(), ids.back()));
        }
        return ids.front();
    }

private:
    std::int64_t count_;
    std::map<std::string_view, std::vector<std::int64_t>> ids_;
};

RigidBody body_of(const RigidDef& def, std::size_t index, const std::shared_ptr<const Geometry>& geometry,
                  Stuff stuff) {
    const Placement origin = placement_of(def);
    const double mass = def.mass > 0 ? def.mass : geometry->volume * stuff.density_of(def);
    return {index, geometry, {origin.to_world(geometry->centre), origin.turn}, def.form.fixed ? 0 : mass};
}

RigidCensus census_of(const Things& things, const std::vector<RigidBody>& bodies) {
    RigidCensus census;
    std::optional<Region> of_moving;
    double heaviest = 0;
    double sizes = 0;
    for (const RigidBody& body : bodies) {
        const RigidDef& def = things.rigids[body.def];
        census.any_bouncy = census.any_bouncy || def.material.restitution > 0;
        census.has_silhouette = census.has_silhouette || def.form.shape == RigidShape::silhouette;
        const Region box = body.bounds();
        census.region = box.joined(census.region.value_or(box));
        if (body.is_fixed()) continue;
        ++census.moving;
        census.mass += body.mass;
        of_moving = box.joined(of_moving.value_or(box));
        census.thinnest = std::min(census.thinnest, body.geometry->thickness);
        census.lightest = std::min(census.lightest, body.mass);
        heaviest = std::max(heaviest, body.mass);
        sizes += box.size().y;
        const double width = body.geometry->outer_radius;
        census.pressure =
            std::max(census.pressure, body.mass / (body.geometry->outline.empty() ? width * width : width));
        census.steepest = std::max(census.steepest, body.mass / std::pow(body.geometry->thickness / 2, 2));
        census.greatest_speed = std::max(census.greatest_speed, glm::length(def.animation.velocity));
    }
    if (!of_moving) return census;
    const auto count = static_cast<double>(census.moving);
    const double layers = std::clamp(of_moving->size().y * count / sizes, 1.0, count);
    census.load = layers + heaviest / census.lightest - 1;
    return census;
}

std::map<std::int64_t, Carriage> carriages_of(const Things& things, const std::vector<RigidBody>& bodies,
                                              const RigidNames& names) {
    std::map<std::int64_t, Carriage> carried;
    std::map<std::size_t, double> counts;
    for (std::int64_t id = 0; const BallDef& ball : things.balls) {
        if (ball.on) {
            if (ball.pinned)
                (*ball.on).origin.fail(
                    "a ball that a body carries cannot be pinned; hinge the body to the world there");
            const auto body = static_cast<std::size_t>(names.id_of(ball.on));
            carried[id] = {body};
            ++counts[body];
        }
        ++id;
    }
    for (auto& [id, carriage] : carried) {
        const RigidBody& body = bodies[carriage.body];
        if (body.is_fixed()) continue;
        const PrincipalAxes& inertia = body.geometry->inertia;
        const glm::dvec3 lever = glm::conjugate(inertia.turn) *
                                 body.start.to_own(things.balls[static_cast<std::size_t>(id)].position);
        const glm::dvec3 by_axis = (glm::dot(lever, lever) - lever * lever) / inertia.moments;
        const double by_turning =
            body.geometry->outline.empty() ? by_axis.x + by_axis.y + by_axis.z : by_axis.z;
        carriage.inverse_mass = counts[carriage.body] * (1 + by_turning) / body.mass;
    }
    return carried;
}

}  // namespace

glm::dquat quaternion_of(glm::dvec3 turn) {
    return turn == glm::dvec3(0) ? glm::dquat(1, 0, 0, 0)
                                 : glm::angleAxis(glm::length(turn), glm::normalize(turn));
}

glm::dvec3 axis_times_angle(glm::dquat turn) {
    const glm::dvec3 axis(turn.x, turn.y, turn.z);
    const double sine = glm::length(axis);
    return sine > 0 ? axis / sine * std::remainder(2 * std::atan2(sine, turn.w), 2 * std::numbers::pi)
                    : glm::dvec3(0);
}

Placement placement_of(const RigidDef& def) {
    const Placement about{def.animation.pivot.value_or(def.position), quaternion_of(def.animation.turn)};
    return {about.to_world(def.position - about.centre), about.turn};
}

Region RigidBody::bounds() const {
    std::array<glm::dvec3, 8> corners{};
    for (int index = 0; glm::dvec3 & corner : corners) corner = start.to_world(geometry->box.corner(index++));
    return bounds_of(corners);
}

RigidSet::RigidSet(const Things& things, Stuff stuff) {
    FormBuilder builder(stuff.in_3d);
    for (std::size_t index = 0; index < things.rigids.size(); ++index) {
        const RigidDef& def = things.rigids[index];
        for (const std::shared_ptr<const Geometry>& geometry : builder.built(def).geometries)
            bodies.push_back(body_of(def, index, geometry, stuff));
        if (bodies.size() > max_rigids)
            def.origin.fail(fmt::format("this is past the limit of {} rigid bodies", max_rigids));
    }
    const RigidNames names(things, bodies);
    for (const JointDef& joint : things.joints) {
        const auto [a, b] = joint_ends.emplace_back(std::array{names.id_of(joint.a), names.id_of(joint.b)});
        if (a == b) joint.origin.fail("this joint joins a body to itself");
    }
    carried = carriages_of(things, bodies, names);
    census = census_of(things, bodies);
}

std::size_t RigidSet::id_of(const Things& things, const RigidRef& name) const {
    return static_cast<std::size_t>(RigidNames(things, bodies).id_of(name));
}

std::size_t RigidSet::first_of(std::size_t def) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(bodies, def, {}, &RigidBody::def) -
                                    bodies.begin());
}

}  // namespace sunaba
