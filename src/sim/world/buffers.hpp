#pragma once

#include "core/scene.hpp"
#include "gpu/program.hpp"
#include "sim/simulation.hpp"
#include "sim/world/buffer_table.hpp"
#include "sim/world/links/schedule.hpp"
#include "sim/world/liquid/liquid_grid.hpp"

namespace sunaba {

/// What a scene asks of the kernels that solve contacts. A world pays only for what it has.
struct ContactFeatures {
    bool has_seams = false;   ///< See shaders/world/solve/seams.glsl.
    bool has_curves = false;  ///< A collider is hollow, or spins.
    bool has_films = false;   ///< There is cohesion or liquid.

    auto operator<=>(const ContactFeatures&) const = default;
};

/// What LinkPlan put into the buffers of linked things.
struct LinkLayout {
    std::uint32_t tied_total = 0;
    std::uint32_t link_total = 0;
    std::uint32_t solid_total = 0;
    std::uint32_t face_total = 0;
    std::uint32_t bone_total = 0;
    std::uint32_t trail_total = 0;
    std::uint32_t cord_total = 0;
    std::uint32_t largest_group = 0;
    bool solids_are_alone = false;  ///< They can touch nothing that the scene starts with.
    bool are_plain_rods = false;    ///< No link is a spring, an actuator or a bone, and none can break.
    std::vector<Round> link_rounds, hinge_rounds, bone_rounds, cord_rounds;
    std::vector<Round> solid_rounds;  ///< For the pbd solver.
};

/// What RigidPlan put into the buffers of rigid bodies.
struct RigidLayout {
    /// What the shapes ask of the kernels that collide them. A world pays only for what it has.
    struct Features {
        bool has_hulls = false;   ///< Some part is no box.
        bool has_fields = false;  ///< There is a hollow sphere or a silhouette.

        bool operator==(const Features&) const = default;
    };

    std::uint32_t total = 0;  ///< Of the scene's own bodies.
    std::uint32_t leaf_total = 0;
    std::uint32_t joint_total = 0;
    std::uint32_t carrier_total = 0;
    std::uint32_t silhouette = nobody;
    float finest_cell = 0;
    Features features;
    std::vector<Round> joint_rounds;
};

/// How many pairs the lists have room for, before they first grow.
[[nodiscard]] std::size_t first_capacity(const Scene& scene);

/// Sizes a buffer that a plan fills, which must not be empty, and writes the elements. Returns how many they
/// are.
template <class Element>
std::uint32_t load(Buffer& buffer, const std::vector<Element>& elements) {
    buffer.resize(std::max(elements.size() * sizeof(Element), sizeof(glm::vec4)));
    buffer.write(std::as_bytes(std::span(elements)));
    return static_cast<std::uint32_t>(elements.size());
}

/// The world's memory on the GPU: the buffers of buffer_table.hpp, and the block of a step's values.
class WorldBuffers {
public:
    /// Whether the lists of contacts and of manifolds go back to their first lengths.
    enum class Lists : std::uint8_t { anew, kept };

    /// They suit scenes that have the same dimensions as this one, and links, rigid bodies and liquid if it
    /// has.
    WorldBuffers(Device& owner, const Scene& scene, const std::int64_t& clock);

    [[nodiscard]] Buffer& operator[](BufferName name) { return buffers_[name.index]; }
    [[nodiscard]] const Buffer& operator[](BufferName name) const { return buffers_[name.index]; }
    void fill_with_zeros(std::initializer_list<BufferName> names);

    /// Throws an InputError if the scene is past the device's limits.
    void check_limits(const Scene& scene) const;
    /// LinkPlan and RigidPlan come first.
    void allocate(const Scene& scene, Lists lists);
    /// For other bodies in a world that keeps its balls. RigidPlan comes first. What the bodies had is
    /// cleared, and the list of manifolds is no shorter than it was.
    void reallocate_rigids(const Scene& scene);
    [[nodiscard]] LastingState lasting();
    /// Zeroes what lasts. A list of contacts counts only as far as `launches` says, so those are spared.
    /// So are the films, which Start writes.
    void clear_all_but_contacts();
    [[nodiscard]] std::size_t bytes() const;

    /// Asks for longer lists if that many pairs would nearly fill them. False if they cannot be that long.
    bool make_room_for(std::size_t pairs);
    /// The same for the pairs of the bodies' parts.
    bool make_room_for_parts(std::size_t pairs);
    /// Before a tick: gives the lists the length that was asked for, and the scene's features their buffers.
    void fit(const Scene& scene);
    /// Of the lists of pairs and of contacts.
    [[nodiscard]] std::uint32_t capacity() const;
    /// Of the lists of pairs of parts and of manifolds.
    [[nodiscard]] std::uint32_t manifold_capacity() const;
    /// Whether `rollings` is in use.
    [[nodiscard]] bool keeps_rollings() const;
    /// Whether `records` and `earlier_motions` are.
    [[nodiscard]] bool keeps_records() const;
    /// Whether `manifold_records` and `touch_records` are.
    [[nodiscard]] bool records_bodies() const;
    /// None while there is nothing that they could touch.
    [[nodiscard]] std::uint32_t solids_in_use() const {
        return links.solids_are_alone && !has_births ? 0 : links.solid_total;
    }
    [[nodiscard]] std::uint32_t jacobi_words() const;

    /// A program of the world, in the variant that suits these buffers. It gets those that it declares.
    [[nodiscard]] Program program(Gpu& gpu, ProgramDef def) const { return {gpu, bound(std::move(def))}; }
    [[nodiscard]] ProgramDef bound(ProgramDef def) const;
    /// Brings the block layout::Step up to date. Call before launches, if the scene or a count may have
    /// changed.
    void update_step(const Scene& scene) const;
    /// Runs a kernel as many times as the GPU planned: see layout::launch_awake.
    void launch(const Program& kernel, const Scene& scene, std::size_t plan) const {
        kernel.dispatch_as_planned(scene, (*this)["launches"], plan);
    }

    [[nodiscard]] std::size_t twist_texels() const { return spheres ? 2 : 1; }
    /// A packed disc has 6 neighbours and a sphere 12, and greedy colouring needs a few colours more.
    [[nodiscard]] std::uint32_t ball_colours() const { return spheres ? 15 : 9; }

    /// The same for the manifolds of rigid bodies.
    [[nodiscard]] std::uint32_t rigid_colours() const { return spheres ? layout::max_colours : 10; }
    /// With the colliders and the world.
    [[nodiscard]] std::uint32_t body_total() const {
        return with_rigids ? rigids.total + collider_total + 1 : 0;
    }
    /// A world of bodies alone is spared the kernels of balls.
    [[nodiscard]] bool has_balls(const Scene& scene) const { return has_births || scene.census().balls > 0; }

    Device* device;
    bool spheres;
    bool linked;
    bool with_rigids;
    bool with_liquid;
    /// For actuators and trails. It stands still in a world that has neither links nor trails.
    const std::int64_t* tick;
    std::uint32_t ball_total = 0;  ///< With the places kept for emitters and for pouring.
    std::uint32_t collider_total = 0;
    std::uint32_t pointer_total = 0;
    bool has_ball_materials = false;  ///< Whether any ball has a value of its own.
    bool has_own_rolling = false;     ///< Whether any thing has a rolling resistance of its own.
    bool has_births = false;          ///< Whether any ball has tried to enter so far.
    bool wants_records = false;       ///< A small world keeps them anyway.
    ContactFeatures features;
    LiquidGrid liquid_grid;
    Region slab_region;
    LinkLayout links;
    RigidLayout rigids;

private:
    /// Sizes each buffer of that kind. One that is not scratch keeps its contents if it grows.
    void resize(Per per, std::size_t elements);
    /// Whether buffers of that kind are part of this world's state.
    [[nodiscard]] bool keeps(Per per) const;
    void allocate_liquid(const Scene& scene);
    void allocate_rigids(Lists lists);
    template <class Predicate>
    void clear_lasting(Predicate is_cleared);
    [[nodiscard]] bool is_large() const;

    std::vector<Buffer> buffers_;
    // A cache of what follows from the scene and the counts above.
    mutable Buffer step_buffer_;
    mutable layout::Step step_{};
    std::size_t wanted_capacity_ = 0;
    std::size_t wanted_manifolds_ = 0;
    std::size_t group_size_;
};

}  // namespace sunaba
