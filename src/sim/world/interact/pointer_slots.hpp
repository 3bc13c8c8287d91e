#pragma once

#include "sim/world/interact/colliders.hpp"

namespace sunaba {

/// A pointer's own radius, or else the scene's.
[[nodiscard]] float radius_of(const Pointer& pointer, const Scene& scene);

/// Gives each pointer one slot on the GPU for as long as it is down, so that it keeps hold of what it
/// grabbed.
class PointerSlots {
public:
    struct Slot {
        glm::dvec3
            anchor;  ///< For a drag: where the pointer would be if the collider had never been dragged.
        std::int64_t pointer;
        std::uint32_t collider;  ///< 1 + the one that it drags, or 0.
        std::uint16_t is_down;
        std::uint16_t tool;
    };
    using Lasting = std::array<Slot, max_pointers>;

    PointerSlots(WorldBuffers& buffers, Colliders& colliders, Lasting& lasting)
        : buffers_(&buffers), colliders_(&colliders), slots_(&lasting) {}

    /// Returns whether any slot is down, or has just let go.
    bool begin_tick(const Scene& scene, std::int64_t tick, std::span<const Pointer> pointers);

private:
    void drag(Slot& slot, const Pointer& pointer, const Scene& scene, std::int64_t tick, bool is_new);

    WorldBuffers* buffers_;
    Colliders* colliders_;
    Lasting* slots_;
};

}  // namespace sunaba
