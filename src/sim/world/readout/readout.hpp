#pragma once

#include "gpu/layouts.hpp"
#include "sim/world/buffers.hpp"
#include "sim/world/readout/link_readout.hpp"
#include "sim/world/readout/point_masses.hpp"
#include "sim/world/readout/rigid_readout.hpp"
#include "sim/world/setup/start.hpp"

namespace sunaba {

/// A world as the host sees it between two ticks. It reads back, so it blocks.
class Readout {
public:
    Readout(const WorldBuffers& buffers, const Start& start);

    /// The ids of the balls that are present, rising.
    [[nodiscard]] const std::vector<std::uint32_t>& ids() const { return ids_; }
    /// The centre, and the radius in w.
    [[nodiscard]] glm::vec4 ball(std::uint32_t id) const { return balls_[id]; }
    [[nodiscard]] glm::dvec3 velocity(std::uint32_t id) const { return motions_.linear(id); }
    [[nodiscard]] glm::dvec3 spin(std::uint32_t id) const { return motions_.angular(id); }
    [[nodiscard]] bool is_pinned(std::uint32_t id) const { return motions_.is_pinned(id); }
    [[nodiscard]] bool is_present(std::uint32_t id) const {
        return (statuses_[id] & layout::status_present) != 0;
    }
    [[nodiscard]] std::vector<LinkState> links(const Scene& scene) const {
        return read_links(scene, *buffers_, start_->links(), balls_);
    }
    [[nodiscard]] std::vector<CordState> cords(const Scene& scene) const {
        return start_->links().cords().read(scene, *buffers_, balls_, statuses_);
    }
    /// For each ball and then each body. One that is absent, carried or fixed has no mass.
    [[nodiscard]] std::vector<PointMass> point_masses(const Scene& scene) const;
    [[nodiscard]] const std::vector<layout::Collider>& colliders() const { return colliders_; }
    [[nodiscard]] const RigidReadout& rigids() const { return rigids_; }
    /// In order of ids.
    [[nodiscard]] std::vector<PairState> pairs(const Scene& scene) const;

    [[nodiscard]] Table state(const Scene& scene) const;
    /// With the faces that are not torn.
    [[nodiscard]] Cloud cloud(const Scene& scene) const;
    [[nodiscard]] Table contacts(const Scene& scene) const;
    [[nodiscard]] Table statistics(const Scene& scene) const;
    /// The cords follow the links.
    [[nodiscard]] Table link_table(const Scene& scene) const;
    [[nodiscard]] Table joints(const Scene& scene) const {
        return read_joints(scene, *buffers_, start_->links(), balls_);
    }

private:
    /// A buffer of Twists, as shaders/world/world.glsl packs them.
    struct Twists {
        std::vector<glm::vec4> texels;
        bool spheres;

        [[nodiscard]] glm::dvec3 linear(std::size_t i) const;
        [[nodiscard]] glm::dvec3 angular(std::size_t i) const;
        [[nodiscard]] bool is_pinned(std::size_t i) const { return texels[spheres ? 2 * i : i].w == 0; }
    };

    [[nodiscard]] Twists twists(const Buffer& buffer) const {
        return {buffer.read<glm::vec4>(), buffers_->spheres};
    }
    [[nodiscard]] PairState geometry_of(std::uint32_t a, std::uint32_t b) const;
    /// For a contact that has a solid, from its three texels. See shaders/world/manifold.glsl.
    [[nodiscard]] PairState geometry_of(glm::uvec2 ids, std::span<const glm::vec4> manifold,
                                        const Twists& earlier) const;
    [[nodiscard]] std::vector<PairState> pairs_of_bodies(const Scene& scene, const Twists& earlier) const;
    [[nodiscard]] bool is_asleep(std::uint32_t id) const {
        return (statuses_[id] & layout::status_asleep) != 0;
    }

    const WorldBuffers* buffers_;
    const Start* start_;
    std::vector<glm::vec4> balls_;
    Twists motions_;
    std::vector<std::uint32_t> statuses_;
    std::vector<layout::Collider> colliders_;
    RigidReadout rigids_;
    std::vector<std::uint32_t> ids_;
};

}  // namespace sunaba
