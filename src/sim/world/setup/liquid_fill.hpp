// What a world starts with where it has liquid.
#pragma once

#include "core/ball_tree.hpp"
#include "sim/world/setup/random.hpp"
#include "sim/world/setup/walls.hpp"

namespace sunaba {

/// Appends a particle for each site of the liquid's box. One that a wall or an earlier ball is in the way of
/// is absent.
void add_liquid(const Scene& scene, const Batch& liquid, const Walls& walls, const BallTree& earlier,
                Random& random, std::vector<BallDef>& balls);

/// Gives a ball that is a particle of liquid the size, the mass and the look of that.
void make_drop(const Scene& scene, BallDef& ball);

/// Of a ball that has its mass, and that nothing is tied to. See shaders/world/film.glsl.
[[nodiscard]] glm::vec4 film_of(const Scene& scene, const BallDef& ball);

}  // namespace sunaba
