#pragma once

#include "core/scene.hpp"
#include "gpu/program.hpp"
#include "sim/simulation.hpp"

namespace sunaba {

/// The world's memory on the GPU. Each buffer's label is its name in the shaders of shaders/world/.
struct WorldBuffers {
    WorldBuffers(Device& device, bool in_3d);

    /// Throws an InputError, before any change, if the scene is past the device's limits.
    void allocate(const Scene& scene, const Device& device);
    [[nodiscard]] LastingState lasting();
    [[nodiscard]] std::size_t bytes() const;

    /// A program of the world: for discs or spheres as these buffers are, and with all of them bound.
    [[nodiscard]] Program program(Gpu& gpu, ProgramDef def) const;
    /// Gives a program the sizes, which it needs before each launch.
    void describe_to(const Program& program) const;

    bool spheres;
    std::uint32_t ball_total = 0;
    std::uint32_t collider_total = 0;
    std::uint32_t capacity = 0;  ///< Of the lists of contacts.
    std::uint32_t colour_total = 0;

    // For each ball. These and the colliders are the state.
    Buffer positions, moves, motions, orientations, materials, colliders;
    // Last tick's contacts, in an order that differs from run to run.
    Buffer keys, impulses, pair_heads, counters;
    Buffer faults;
    // Used within a tick.
    Buffer free_motions, nudges, leftovers, used_colours, bids, cell_heads, cell_links;
    Buffer found_keys, found_impulses, launches, pointers;

private:
    [[nodiscard]] std::array<const Buffer*, 22> all() const;
};

}  // namespace sunaba
