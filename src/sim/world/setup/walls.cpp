#include "sim/world/setup/walls.hpp"

#include "core/world_scene.hpp"
#include "sim/world/interact/collider_shape.hpp"
#include "sim/world/interact/colliders.hpp"

namespace sunaba {

Walls::Walls(const Scene& scene, std::uint64_t arrival) {
    for (const ColliderDef& collider : all_colliders(scene)) {
        if (collider.identity.arrival <= arrival) colliders_.push_back(posed(collider));
    }
    std::vector<Convex> boxes;
    for (const RigidBody& body : rigids_of(scene).bodies) {
        // Where a free body started says nothing to a fill that comes later.
        if (scene.things().rigids[body.def].identity.arrival > arrival || (arrival > 0 && !body.is_fixed()))
            continue;
        bodies_.push_back({body.geometry.get(), body.start});
        boxes.push_back({.vertices = {body.bounds().low, body.bounds().high}});
    }
    boxes_ = PartTree(std::move(boxes));
}

Walls::Walls(const Scene& scene, std::vector<layout::Collider> colliders, std::span<const RigidState> bodies)
    : colliders_(std::move(colliders)) {
    std::vector<Convex> boxes;
    for (const RigidState& state : bodies) {
        const RigidBody& body = rigids_of(scene).bodies[state.id];
        if (!state.is_present) continue;
        bodies_.push_back({body.geometry.get(), state.placement});
        const double reach = body.geometry->outer_radius;
        boxes.push_back({.vertices = {state.placement.centre - reach, state.placement.centre + reach}});
    }
    boxes_ = PartTree(std::move(boxes));
}

bool Walls::leave_room(glm::dvec3 centre, double radius) const {
    // The allowance is for a ball that just touches, given the rounding to floats.
    const double least = 0.999 * radius;
    bool is_free = std::ranges::all_of(colliders_, [&](const layout::Collider& collider) {
        return layout::surface_of(collider, centre).distance >= least;
    });
    boxes_.visit_near(centre, least, [&](std::size_t id) {
        is_free = is_free &&
                  bodies_[id].geometry->distance_to(bodies_[id].placement.to_own(centre), radius) >= least;
    });
    return is_free;
}

}  // namespace sunaba
