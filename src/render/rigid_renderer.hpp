#pragma once

#include <functional>

#include "gpu/lazy_program.hpp"
#include "sim/world/world.hpp"

namespace sunaba {

/// Draws a world's rigid bodies, their joints and the live silhouette.
class RigidRenderer {
public:
    /// Gives a program the camera.
    using Describe = std::function<void(const Program&)>;

    RigidRenderer(Gpu& gpu, const World& world);

    /// The scene may have changed.
    void forget() { is_stale_ = true; }
    /// Into the bound target.
    void draw(const Scene& scene, const Object& no_attributes, const Describe& describe);
    /// The overlay view.volumes. It reads back, so it blocks.
    void draw_volumes(const Scene& scene, const Object& no_attributes, const Describe& describe);

private:
    void lay_skins(const Scene& scene);
    void lay_looks(const Scene& scene);
    void draw_joints(const Scene& scene, const Object& no_attributes, const Describe& describe,
                     bool pins) const;

    const World* world_;
    Buffer skins_, patches_, looks_, joint_looks_, segments_;
    Program bodies_;
    LazyProgram joints_, silhouette_, lines_;
    std::vector<std::shared_ptr<const Geometry>> geometries_;  ///< Of each body, as the skins have them.
    std::uint32_t patch_total_ = 0;
    std::uint32_t shown_joints_ = 0;
    bool is_stale_ = true;
};

}  // namespace sunaba
