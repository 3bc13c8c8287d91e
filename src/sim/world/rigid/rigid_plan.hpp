#pragma once

#include "sim/world/buffers.hpp"
#include "sim/world/rigid/shape_texels.hpp"

namespace sunaba {

/// What the buffers of a world's rigid bodies, their joints and the balls that they carry start with.
class RigidPlan {
public:
    RigidPlan() = default;
    /// Gives each carried ball the mass and the velocity that stand for its body.
    RigidPlan(const Scene& scene, std::span<BallDef> balls);

    /// Sizes the buffers that are its own, and fills those of them that follow from the scene.
    void allocate(WorldBuffers& buffers) const;
    /// After WorldBuffers::allocate.
    void upload_traits(WorldBuffers& buffers) const;
    void start(WorldBuffers& buffers) const;

    [[nodiscard]] std::uint32_t slot_of(std::size_t joint) const { return joints_.slots[joint]; }
    [[nodiscard]] const layout::JointLaw& law_of(std::size_t joint) const {
        return joint_laws_[slot_of(joint)];
    }
    /// A fixed body's place among all_drives.
    [[nodiscard]] std::size_t drive_of(std::size_t body) const {
        return static_cast<std::size_t>(traits_[body].drive);
    }

private:
    void lay_bodies(const Scene& scene, ShapeTexels& shapes);
    void add_body(const RigidBody& body, const RigidDef& def, const ShapeTexels::Places& places, bool in_3d);
    void lay_joints(const Scene& scene);
    void lay_carried(const Scene& scene, std::span<BallDef> balls);

    RigidLayout layout_;
    std::size_t drive_total_ = 0;
    std::vector<layout::RigidTraits> traits_;
    std::vector<glm::vec4> shapes_, poses_, motions_, carried_;
    std::vector<std::uint32_t> statuses_, ties_, colour_ends_;
    std::vector<glm::uvec2> lists_;
    std::vector<glm::uvec4> carriers_;
    std::vector<layout::JointLaw> joint_laws_;
    Schedule joints_;
};

}  // namespace sunaba
