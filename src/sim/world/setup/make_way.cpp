#include "sim/world/setup/make_way.hpp"

#include "core/ball_tree.hpp"
#include "core/world_scene.hpp"

namespace sunaba {
namespace {

// How much of a particle's radius must be free.
constexpr double room_of_new = 0.9;
/// Pressure drives a particle so far only into a thing that is far lighter than it.
constexpr double room_of_old = 0.5;

bool leave_room(const Walls& walls, const BallTree& balls, glm::dvec3 place, double radius) {
    bool is_free = walls.leave_room(place, radius);
    balls.visit({place - radius, place + radius}, [&](const BallTree::Ball& ball) {
        is_free = is_free && glm::distance(place, ball.centre) >= radius + ball.radius;
    });
    return is_free;
}

/// `yields` takes the id of a particle. `stays` takes that of any ball, and whether it is a particle.
template <class Yields, class Stays>
void make_way(const Readout& now, const Walls& walls, double room, Yields yields, Stays stays,
              WorldBuffers& buffers) {
    const auto films = buffers["films"].read<glm::vec4>();
    std::vector<std::uint32_t> drops;
    std::vector<BallTree::Ball> others;
    for (const std::uint32_t id : now.ids()) {
        const bool is_drop = films[id].w >= 0;
        if (is_drop && yields(id)) drops.push_back(id);
        if (stays(id, is_drop)) others.push_back({now.ball(id), now.ball(id).w});
    }
    if (drops.empty()) return;
    BallTree tree;
    tree.add(std::move(others));
    auto statuses = buffers["statuses"].read<std::uint32_t>();
    for (const std::uint32_t id : drops) {
        if (!leave_room(walls, tree, now.ball(id), room * now.ball(id).w))
            statuses[id] &= ~layout::status_present;
    }
    buffers["statuses"].write_at(0, statuses);
}

/// Leaves out each free one that has its old form and place. A light one may have let particles in.
std::vector<RigidState> bodies_that_were_put(const EditedWorld& world) {
    const auto form_of = [](const Scene& scene, std::size_t id) -> const RigidForm& {
        return scene.things().rigids[rigids_of(scene).bodies[id].def].form;
    };
    std::vector<RigidState> bodies = world.bodies;
    for (const auto [id, old] : world.same_bodies) {
        if (!form_of(world.scene, id).fixed && form_of(world.scene, id) == form_of(world.before.scene, old) &&
            glm::vec3(bodies[id].placement.centre) == glm::vec3(world.before.rigids.poses[2 * old]))
            bodies[id].is_present = false;
    }
    return bodies;
}

}  // namespace

void make_way_at_start(const Scene& scene, const Walls& walls, std::span<BallDef> balls) {
    if (scene.census().liquid.highest_number == 0) return;
    // A grain may well lie among particles.
    const double largest_grain = layout::largest_porous * scene.census().liquid.spacing;
    std::vector<BallTree::Ball> solids;
    for (const BallDef& ball : balls) {
        if (ball.liquid == 0 && ball.identity.arrival == 0 && ball.radius > largest_grain)
            solids.push_back({ball.position, ball.radius});
    }
    BallTree tree;
    tree.add(std::move(solids));
    for (BallDef& ball : balls) {
        if (ball.liquid > 0 && ball.identity.arrival == 0)
            ball.is_present = leave_room(walls, tree, ball.position, room_of_old * ball.radius);
    }
}

void make_new_liquid_give_way(const EditedWorld& world, WorldBuffers& buffers) {
    const auto is_new = [&](std::uint32_t id) { return world.earlier_balls[id] < 0; };
    make_way(
        world.now, Walls(world.scene, world.now.colliders(), world.bodies), room_of_new, is_new,
        [&](std::uint32_t id, bool /*is_drop*/) { return !is_new(id); }, buffers);
}

void make_old_liquid_give_way(const EditedWorld& world, WorldBuffers& buffers) {
    const auto is_old = [&](std::uint32_t id) { return world.earlier_balls[id] >= 0; };
    const auto is_new_or_larger = [&](std::uint32_t id, bool is_drop) {
        const auto old = static_cast<std::size_t>(world.earlier_balls[id]);
        return !is_drop && (!is_old(id) || world.now.ball(id).w > world.before.positions[old].w);
    };
    make_way(world.now, Walls(world.scene, world.now.colliders(), bodies_that_were_put(world)), room_of_old,
             is_old, is_new_or_larger, buffers);
}

}  // namespace sunaba
