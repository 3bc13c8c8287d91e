#pragma once

#include "sim/world/colliders.hpp"

namespace sunaba {

/// A pointer's own radius, or else the scene's.
[[nodiscard]] float radius_of(const Pointer& pointer, const Scene& scene);

/// Gives each pointer one hand on the GPU for as long as it is down, so that what it took stays in it.
class Hands {
public:
    struct Hand {
        glm::dvec3
            anchor;  ///< For a drag: where the pointer would be if the collider had never been dragged.
        std::int64_t pointer;
        std::uint32_t collider;  ///< 1 + the one that it drags, or 0.
        std::uint16_t is_down;
        std::uint16_t tool;
    };
    using Lasting = std::array<Hand, max_pointers>;

    Hands(WorldBuffers& buffers, Colliders& colliders, Lasting& lasting)
        : buffers_(&buffers), colliders_(&colliders), hands_(&lasting) {}

    /// Returns whether any hand is down, or has just let go.
    bool begin_tick(const Scene& scene, std::int64_t tick, std::span<const Pointer> pointers);

private:
    void drag(Hand& hand, const Pointer& pointer, const Scene& scene, std::int64_t tick, bool is_new);

    WorldBuffers* buffers_;
    Colliders* colliders_;
    Lasting* hands_;
};

}  // namespace sunaba
