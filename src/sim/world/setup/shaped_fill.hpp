// The fills that take the shape of a picture, a text or a mesh, and the dust that they may start as.
#pragma once

#include "core/ball_tree.hpp"
#include "sim/world/setup/fill.hpp"

namespace sunaba {

/// What a new ball must keep clear of.
struct Obstacles {
    const BallTree* balls;
    const Walls* walls;

    [[nodiscard]] bool leave_room(glm::dvec3 centre, double radius) const;
};

/// Spreads it evenly through its figure, and appends it to `balls`. Throws NoRoom if it does not fit.
void add_shaped_fill(const Batch& fill, const Obstacles& obstacles, Random& random,
                     std::vector<BallDef>& balls);

/// Moves the balls from `first` on to free places all over the region. Throws an InputError if it is too full
/// for that.
void scatter(std::vector<BallDef>& balls, std::size_t first, const Region& region, const Walls& walls,
             Random& random);

}  // namespace sunaba
