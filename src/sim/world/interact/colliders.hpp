#pragma once

#include <vector>

#include "gpu/layouts.hpp"
#include "sim/world/buffers.hpp"

namespace sunaba {

/// The scene's colliders, and then a plane for each wall of its bounds.
[[nodiscard]] std::vector<ColliderDef> all_colliders(const Scene& scene);

/// Those, and then one for each fixed rigid body: a point at its centre, which moves as the body does.
[[nodiscard]] std::vector<ColliderDef> all_drives(const Scene& scene);

[[nodiscard]] ContactFeatures contact_features_of(const Scene& scene);

/// A spin times a time, without its whole turns, which would cost a float its bits.
[[nodiscard]] glm::vec3 turn_at(glm::dvec3 spin, double seconds);

/// A collider at that time, `drag` away from where its animation has it. Its velocity is left at zero.
[[nodiscard]] layout::Collider posed(const ColliderDef& collider, double seconds = 0, glm::dvec3 drag = {});

// The slabs of shaders/world/colliders.glsl.
[[nodiscard]] std::size_t slab_words(std::size_t colliders);
[[nodiscard]] glm::dvec3 slabs_per_metre(const Region& region);

/// Moves the colliders and the fixed rigid bodies by their animations and by the pointers that drag them. The
/// host does it, in double precision and from the tick's number, so a drum turns as evenly after a month as
/// at the start.
class Colliders {
public:
    struct Lasting {
        std::array<glm::dvec3, max_colliders> drags;
        std::uint64_t were_moving;
    };

    Colliders(WorldBuffers& buffers, Lasting& lasting) : buffers_(&buffers), lasting_(&lasting) {}

    void define(const Scene& scene);
    void start(const Scene& scene, std::int64_t tick);

    /// The nearest of the scene's own colliders and fixed bodies whose surface, or inside, is within `reach`
    /// of the place.
    [[nodiscard]] std::optional<std::size_t> touched_at(const Scene& scene, std::int64_t tick,
                                                        glm::vec3 place, float reach) const;
    [[nodiscard]] glm::dvec3 drag_of(std::size_t drive) const {
        return drive < max_colliders ? lasting_->drags.at(drive) : glm::dvec3(0);
    }
    /// Call before `begin_tick`.
    void drag_by(std::size_t collider, glm::dvec3 step) { steps_.at(collider) = step; }

    /// Returns whether any moves in this tick.
    bool begin_tick(const Scene& scene, std::int64_t tick);
    void end_tick(const Scene& scene, std::int64_t tick);

    /// Of a fixed body at the start of this tick.
    [[nodiscard]] Placement placement_of(std::size_t drive) const;
    /// Whether a ball fits there at the start of this tick.
    [[nodiscard]] bool leave_room(glm::vec3 centre, float radius) const;

private:
    [[nodiscard]] layout::Collider at_tick(std::size_t index, const Scene& scene, std::int64_t tick) const;
    void upload();
    void upload_slabs(double tick_seconds);

    WorldBuffers* buffers_;
    Lasting* lasting_;
    std::vector<ColliderDef> defs_;
    std::vector<layout::Collider> posed_;
    std::vector<std::shared_ptr<const Geometry>> geometries_;  ///< Of the fixed bodies.
    std::vector<glm::dvec3> steps_;
    std::vector<std::uint32_t> slabs_;
};

}  // namespace sunaba
