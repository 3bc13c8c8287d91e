// Liquid that shares its place with something else would burst apart. So there it is left out.
#pragma once

#include "sim/world/readout/readout.hpp"
#include "sim/world/setup/carry_over.hpp"
#include "sim/world/setup/walls.hpp"

namespace sunaba {

/// Of the balls that are given one by one, makes absent each particle that starts inside something solid.
void make_way_at_start(const Scene& scene, const Walls& walls, std::span<BallDef> balls);

/// A world that has just gone on through an edit.
struct EditedWorld {
    const Scene& scene;
    const Readout& now;
    std::vector<RigidState> bodies;  ///< With the fixed ones where their animations have them.
    const Moment& before;
    std::span<const std::int64_t> earlier_balls;  ///< See carry_over.
    const SameBodies& same_bodies;
};

/// A liquid's box is filled round what started in it, and must also leave out what has come into it since.
void make_new_liquid_give_way(const EditedWorld& world, WorldBuffers& buffers);
/// Takes away the particles that the edit has put something into.
void make_old_liquid_give_way(const EditedWorld& world, WorldBuffers& buffers);

}  // namespace sunaba
