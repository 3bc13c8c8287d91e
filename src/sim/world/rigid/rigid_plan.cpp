#include "sim/world/rigid/rigid_plan.hpp"

#include <deque>

#include "core/world_scene.hpp"
#include "sim/world/interact/colliders.hpp"
#include "sim/world/rigid/joint_law.hpp"
#include "sim/world/setup/texels.hpp"

namespace sunaba {
namespace {

/// Of a body's thickness. A round one rolls over seams with less, and has no edge to stand on.
constexpr double slop_share = 0.01;
constexpr double round_slop_share = 0.003;

/// Of a body that nothing can move.
layout::RigidTraits fixed_traits(const ShapeTexels::Places& places, std::size_t drive, float kind,
                                 const Material& material) {
    return {.inverse_mass = 0,
            .slop = 1e30F,
            .swing_radius = static_cast<float>(places.swing_radius),
            .outer_radius = 0,
            .first_node = static_cast<float>(places.first_node),
            .end_node = static_cast<float>(places.end_node),
            .drive = static_cast<float>(drive),
            .kind = kind,
            .material = material_texel(material),
            .inverse_moments = {},
            .principal_turn = {0, 0, 0, 1},
            .joined = {},
            .film = watertight_film(material)};
}

}  // namespace

RigidPlan::RigidPlan(const Scene& scene, std::span<BallDef> balls) {
    if (!has_rigids(scene)) return;
    ShapeTexels shapes;
    lay_bodies(scene, shapes);
    layout_.features.has_hulls = shapes.has_hulls;
    shapes_ = std::move(shapes.texels);
    lay_joints(scene);
    lay_carried(scene, balls);
}

void RigidPlan::lay_bodies(const Scene& scene, ShapeTexels& shapes) {
    const std::vector<ColliderDef> colliders = all_colliders(scene);
    const RigidSet& set = rigids_of(scene);
    drive_total_ = colliders.size();
    double least_radius = std::numeric_limits<double>::max();
    for (const RigidBody& body : set.bodies) {
        add_body(body, scene.things().rigids[body.def], shapes.add(*body.geometry), is_3d(scene));
        if (body.geometry->outer_radius > 0 && (!body.is_fixed() || set.census.moving == 0))
            least_radius = std::min(least_radius, body.geometry->outer_radius);
    }
    layout_.total = static_cast<std::uint32_t>(set.bodies.size());
    layout_.leaf_total = static_cast<std::uint32_t>(lists_.size());
    // Like bodies then lie on one shelf, however they are turned.
    layout_.finest_cell = static_cast<float>(2.4 * std::min(least_radius, 1e6));

    std::deque<Geometry> geometries;
    for (std::size_t drive = 0; drive < colliders.size(); ++drive) {
        const ColliderDef& collider = colliders[drive];
        const float kind = collider.shape == Shape::plane ? layout::kind_plane
                           : collider.hollow              ? layout::kind_hollow
                                                          : layout::kind_parts;
        // With no free body, nothing meets them.
        const bool has_parts = kind == layout::kind_parts && layout_.leaf_total > 0;
        geometries.push_back(has_parts ? geometry_of_collider(collider, is_3d(scene)) : Geometry{});
        traits_.push_back(fixed_traits(shapes.add(geometries.back()), drive, kind, collider.material));
        layout_.features.has_fields = layout_.features.has_fields || collider.hollow;
    }
    traits_.push_back(fixed_traits({}, 0, layout::kind_world, {}));
    statuses_.resize(traits_.size(), layout::status_present);
    while (poses_.size() < 2 * traits_.size()) poses_.insert(poses_.end(), {glm::vec4(0), {0, 0, 0, 1}});
}

void RigidPlan::add_body(const RigidBody& body, const RigidDef& def, const ShapeTexels::Places& places,
                         bool in_3d) {
    const auto id = static_cast<std::uint32_t>(traits_.size());
    const bool is_silhouette = def.form.shape == RigidShape::silhouette;
    if (is_silhouette && std::exchange(layout_.silhouette, id) != nobody)
        def.origin.fail("a world has one silhouette at most");
    layout_.features.has_fields = layout_.features.has_fields || is_silhouette;
    layout::RigidTraits& traits = traits_.emplace_back(fixed_traits(
        places, drive_total_, is_silhouette ? layout::kind_silhouette : layout::kind_parts, def.material));
    const Animation& motion = def.animation;
    poses_.insert(poses_.end(), {{body.start.centre, motion.turn.z}, texel_of(body.start.turn)});
    motions_.emplace_back(motion.velocity.x, motion.velocity.y, in_3d ? motion.velocity.z : motion.spin.z, 0);
    if (in_3d) motions_.emplace_back(motion.spin, 0);
    statuses_.push_back(layout::status_present | (def.may_sleep ? 0 : layout::status_sleepless));
    if (body.is_fixed()) {
        ++drive_total_;
        return;
    }
    const Geometry& geometry = *body.geometry;
    traits.inverse_mass = static_cast<float>(1 / body.mass);
    traits.slop = static_cast<float>(
        geometry.thickness * (geometry.tree.parts().front().radius > 0 ? round_slop_share : slop_share));
    traits.outer_radius = static_cast<float>(geometry.outer_radius);
    traits.inverse_moments = {1.0 / (geometry.inertia.moments * body.mass), geometry.thickness};
    traits.principal_turn = texel_of(geometry.inertia.turn);
    for (const std::uint32_t leaf : places.leaves) lists_.emplace_back(id, leaf);
}

void RigidPlan::lay_joints(const Scene& scene) {
    const RigidSet& set = rigids_of(scene);
    const std::vector<JointDef>& joints = scene.things().joints;
    const auto if_moving = [&set](std::int64_t id) {
        return id == not_given || set.bodies[static_cast<std::size_t>(id)].is_fixed()
                   ? nobody
                   : static_cast<std::uint32_t>(id);
    };
    std::vector<Constraint> constraints;
    constraints.reserve(joints.size());
    for (const auto [a, b] : set.joint_ends)
        constraints.push_back({{if_moving(a), if_moving(b), nobody, nobody}});
    joints_ = schedule(constraints, set.bodies.size(), colour_ends_);
    layout_.joint_total = static_cast<std::uint32_t>(joints.size());
    layout_.joint_rounds = joints_.rounds;

    std::multimap<std::int64_t, glm::uvec2> lists;
    for (const std::uint32_t id : joints_.order) {
        const auto [a, b] = set.joint_ends[id];
        joint_laws_.push_back(sunaba::law_of(joints[id], {a, b}, set,
                                             static_cast<std::uint32_t>(traits_.size() - 1), is_3d(scene)));
        for (const std::int64_t end : {a, b}) {
            if (end != not_given) traits_[static_cast<std::size_t>(end)].joined.z = 1;
        }
        if (!joints[id].collide && b != not_given)
            lists.insert({{a, {b, slot_of(id)}}, {b, {a, slot_of(id)}}});
    }
    for (const auto& [body, entry] : lists) {
        glm::vec4& list = traits_[static_cast<std::size_t>(body)].joined;
        if (list.y++ == 0) list.x = static_cast<float>(lists_.size());
        lists_.push_back(entry);
    }
}

void RigidPlan::lay_carried(const Scene& scene, std::span<BallDef> balls) {
    const RigidSet& set = rigids_of(scene);
    std::multimap<std::size_t, std::int64_t> by_body;
    std::vector<std::int64_t> tied;
    ties_.assign(set.carried.empty() ? 1 : balls.size() + 1, 0);
    for (const auto& [id, carriage] : set.carried) {
        BallDef& ball = balls[static_cast<std::size_t>(id)];
        const RigidBody& body = set.bodies[carriage.body];
        const Animation& motion = scene.things().rigids[body.def].animation;
        ball.pinned = body.is_fixed();
        ball.mass = ball.pinned ? 1 : 1 / carriage.inverse_mass;
        ball.velocity = motion.velocity + glm::cross(motion.spin, ball.position - body.start.centre);
        by_body.emplace(carriage.body, id);
        ties_[static_cast<std::size_t>(id)] = static_cast<std::uint32_t>(carriage.body + 1);
        tied.push_back(id);
    }
    for (const auto& [body, id] : by_body) {
        if (carriers_.empty() || carriers_.back().x != body)
            carriers_.emplace_back(body, carried_.size(), 0, 0);
        ++carriers_.back().z;
        carried_.emplace_back(set.bodies[body].start.to_own(balls[static_cast<std::size_t>(id)].position),
                              id);
    }
    layout_.carrier_total = static_cast<std::uint32_t>(carriers_.size());
    if (tied.empty()) return;

    // A rope that is tied to a body's middle has its first few points inside the body.
    std::multimap<std::int64_t, std::int64_t> neighbours;
    for (const LinkDef& link : scene.assembly().links)
        neighbours.insert({{link.a, link.b}, {link.b, link.a}});
    while (!tied.empty()) {
        const std::uint32_t tie = ties_[static_cast<std::size_t>(tied.back())];
        const auto [first, end] = neighbours.equal_range(tied.back());
        tied.pop_back();
        const RigidBody& body = set.bodies[tie - 1];
        for (auto next = first; next != end; ++next) {
            const auto id = static_cast<std::size_t>(next->second);
            if (id >= balls.size() || ties_[id] != 0 ||
                body.geometry->distance_to(body.start.to_own(balls[id].position), balls[id].radius) >=
                    balls[id].radius)
                continue;
            ties_[id] = tie;
            tied.push_back(next->second);
        }
    }
}

void RigidPlan::allocate(WorldBuffers& buffers) const {
    buffers.rigids = layout_;
    if (traits_.empty()) return;
    load(buffers["rigid_shapes"], shapes_);
    load(buffers["rigid_lists"], lists_);
    load(buffers["joint_laws"], joint_laws_);
    load(buffers["joint_colour_ends"], colour_ends_);
    load(buffers["rigid_carriers"], carriers_);
    load(buffers["rigid_carried"], carried_);
    buffers["rigid_ties"].resize(ties_.size() * sizeof(std::uint32_t));
    buffers["rigid_ties"].write(std::as_bytes(std::span(ties_)));
    load(buffers["joint_loads"],
         std::vector(std::max<std::size_t>(joint_laws_.size(), 1) * layout::joint_load_texels, glm::vec4(0)));
    load(buffers["rigid_drives"], std::vector(std::max<std::size_t>(drive_total_, 1), layout::Collider{}));
}

void RigidPlan::upload_traits(WorldBuffers& buffers) const {
    if (!traits_.empty()) load(buffers["rigid_traits"], traits_);
}

void RigidPlan::start(WorldBuffers& buffers) const {
    if (traits_.empty()) return;
    buffers["rigid_poses"].write(std::as_bytes(std::span(poses_)));
    buffers["rigid_motions"].write(std::as_bytes(std::span(motions_)));
    buffers["rigid_statuses"].write(std::as_bytes(std::span(statuses_)));
}

}  // namespace sunaba
