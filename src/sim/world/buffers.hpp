#pragma once

#include "core/scene.hpp"
#include "gpu/program.hpp"
#include "sim/simulation.hpp"
#include "sim/world/link_buffers.hpp"

namespace sunaba {

/// What the colliders ask of the kernels that solve contacts. A world pays only for what it has.
struct Terrain {
    bool has_seams = false;   ///< See shaders/world/seams.glsl.
    bool has_curves = false;  ///< A collider is hollow, or spins.

    bool operator==(const Terrain&) const = default;
};

/// How many pairs the lists have room for, before they first grow.
[[nodiscard]] std::size_t first_capacity(const Scene& scene);

/// The world's memory on the GPU. Each buffer's label is its name in the shaders of shaders/world/.
struct WorldBuffers {
    /// They suit scenes that have the same dimensions as this one, and links if it has.
    WorldBuffers(Device& owner, const Scene& scene, const std::int64_t& clock);

    /// Throws an InputError if the scene is past the device's limits.
    void check_limits(const Scene& scene) const;
    void allocate(const Scene& scene);
    [[nodiscard]] LastingState lasting();
    [[nodiscard]] std::size_t bytes() const;

    /// If that many pairs would fill three quarters of the lists, or overflow them after such a rise,
    /// asks for larger ones and returns true.
    bool make_room_for(std::size_t pairs, std::size_t rise = 0);
    /// Each gives lists the size that was asked for, and is called when their contents are not needed.
    void grow_found_lists();
    void grow_lasting_lists();
    /// Of the list that the broad phase fills.
    [[nodiscard]] std::uint32_t capacity() const;

    /// A program of the world: for discs or spheres as these buffers are, and with all of them bound.
    [[nodiscard]] Program program(Gpu& gpu, ProgramDef def) const { return {gpu, bound(std::move(def))}; }
    [[nodiscard]] ProgramDef bound(ProgramDef def) const;
    /// Gives a program the sizes and the time steps, which it needs before each launch.
    void describe_to(const Program& program, const Scene& scene) const;
    /// Describes, and then runs a kernel as many times as the GPU planned: see layout::launch_awake.
    void launch(const Program& kernel, const Scene& scene, std::size_t plan) const;

    [[nodiscard]] std::size_t twist_texels() const { return spheres ? 2 : 1; }
    /// A packed disc has 6 neighbours and a sphere 12, and greedy colouring needs a few colours more.
    [[nodiscard]] std::uint32_t ball_colours() const { return spheres ? 16 : 10; }
    /// With as many more as a corner has walls.
    [[nodiscard]] std::uint32_t colour_total() const { return ball_colours() + (spheres ? 3 : 2); }

    Device* device;
    bool spheres;
    bool linked;
    const std::int64_t*
        tick;  ///< For actuators and trails. It stands still in a world that has neither links nor trails.
    std::uint32_t ball_total = 0;  ///< With the places kept for emitters and for pouring.
    std::uint32_t collider_total = 0;
    std::uint32_t hand_total = 0;
    bool has_ball_materials = false;  ///< Whether any ball has a value of its own.
    Terrain terrain;
    Region slab_region;

    // The state: for each ball, then for the other things.
    Buffer positions, moves, motions, orientations, statuses, grips, materials;
    Buffer colliders, slabs, sinks, sources;
    // What lasts too, but in an order that differs from run to run.
    Buffer keys, impulses, pair_heads, counters, launches, islands, report;
    // Used within a tick. Afterwards, found_impulses is `records` and free_motions is `travels`.
    Buffer free_motions, earlier_motions, nudges, leftovers, used_colours, bids, clocks, leashes, knocks,
        marks, awake;
    Buffer cell_heads, jolts, cell_links, found_keys, found_impulses, torques, uncoloured, hands, births,
        barred;
    LinkBuffers links;

private:
    [[nodiscard]] std::array<const Buffer*, 39> all() const;

    std::size_t wanted_capacity_ = 0;
};

}  // namespace sunaba
