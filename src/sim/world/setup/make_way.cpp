#include "sim/world/setup/make_way.hpp"

#include "core/ball_tree.hpp"
#include "core/world_scene.hpp"

namespace sunaba {
namespace {

// How much of a particle's radius must be free.
constexpr double room_of_new = 0.9;
/// Pressure alone drives no particle so far into what it touches.
constexpr double room_of_old = 0.5;

bool leave_room(const Walls& walls, const BallTree& balls, glm::dvec3 place, double radius) {
    bool is_free = walls.leave_room(place, radius);
    balls.visit({place - radius, place + radius}, [&](const BallTree::Ball& ball) {
        is_free = is_free && glm::distance(place, ball.centre) >= radius + ball.radius;
    });
    return is_free;
}

bool is_too_large_for_pores(const Scene& scene, double radius) {
    return radius > layout::largest_porous * scene.census().liquid.spacing;
}

/// `yields` takes the id of a particle. `stays` takes that of any ball, and whether it is a particle.
template <class Yields, class Stays>
void make_way(const Scene& scene, const Readout& world, double room, Yields yields, Stays stays,
              WorldBuffers& buffers) {
    const auto films = buffers["films"].read<glm::vec4>();
    std::vector<std::uint32_t> drops;
    std::vector<BallTree::Ball> others;
    for (const std::uint32_t id : world.ids()) {
        const bool is_drop = films[id].w >= 0;
        if (is_drop && yields(id)) drops.push_back(id);
        if (stays(id, is_drop)) others.push_back({world.ball(id), world.ball(id).w});
    }
    if (drops.empty()) return;
    BallTree tree;
    tree.add(std::move(others));
    const Walls walls(scene, world.colliders(), world.rigids().bodies());
    auto statuses = buffers["statuses"].read<std::uint32_t>();
    for (const std::uint32_t id : drops) {
        if (!leave_room(walls, tree, world.ball(id), room * world.ball(id).w))
            statuses[id] &= ~layout::status_present;
    }
    buffers["statuses"].write_at(0, statuses);
}

}  // namespace

void make_way_at_start(const Scene& scene, const Walls& walls, std::span<BallDef> balls) {
    if (scene.census().liquid.highest_number == 0) return;
    std::vector<BallTree::Ball> solids;
    for (const BallDef& ball : balls) {
        if (ball.liquid == 0 && ball.identity.arrival == 0 && is_too_large_for_pores(scene, ball.radius))
            solids.push_back({ball.position, ball.radius});
    }
    BallTree tree;
    tree.add(std::move(solids));
    for (BallDef& ball : balls) {
        if (ball.liquid > 0 && ball.identity.arrival == 0)
            ball.is_present = leave_room(walls, tree, ball.position, room_of_old * ball.radius);
    }
}

void make_new_liquid_give_way(const Scene& scene, const Readout& world, std::span<const std::int64_t> earlier,
                              WorldBuffers& buffers) {
    make_way(
        scene, world, room_of_new, [earlier](std::uint32_t id) { return earlier[id] < 0; },
        [earlier](std::uint32_t id, bool /*is_drop*/) { return earlier[id] >= 0; }, buffers);
}

void make_old_liquid_give_way(const Scene& scene, const Readout& world, std::span<const std::int64_t> earlier,
                              WorldBuffers& buffers) {
    // A grain that was there before may well lie among particles.
    const auto stays = [&](std::uint32_t id, bool is_drop) {
        return !is_drop && (earlier[id] < 0 || is_too_large_for_pores(scene, world.ball(id).w));
    };
    make_way(
        scene, world, room_of_old, [earlier](std::uint32_t id) { return earlier[id] >= 0; }, stays, buffers);
}

}  // namespace sunaba
