#include "sim/world/links/linkage.hpp"

#include <cmath>

#include "core/world_scene.hpp"
#include "sim/world/interact/collider_shape.hpp"
#include "sim/world/interact/colliders.hpp"

namespace sunaba {

layout::Pose pose_at(const RigDef& rig, double seconds) {
    const double wave = std::sin(2 * std::numbers::pi * seconds / rig.period);
    return {{rig.pivot, 0},
            layout::turned(layout::turned({0, 0, 0, 1}, rig.rock * wave), turn_at(rig.spin, seconds)),
            {rig.velocity * seconds + rig.swing * wave, 0}};
}

Linkage::Linkage(Gpu& gpu, WorldBuffers& buffers)
    : buffers_(&buffers),
      pins_(buffers.program(gpu, {"pins and joints", {"world/links/pins.comp"}})),
      sever_(buffers.program(gpu, {"pins and joints", {"world/links/sever.comp"}})),
      joints_(gpu, buffers, "pins and joints", "world/links/joints.comp"),
      trails_(buffers.program(gpu, {"pins and joints", {"world/links/trails.comp"}})) {}

void Linkage::start(const Scene& scene, std::int64_t tick) {
    pose_rigs(scene, tick);
    sever_.dispatch(scene, buffers_->links.link_total);
    follow(scene, false);
}

void Linkage::begin_tick(const Scene& scene, std::int64_t tick, bool disturbed, bool resumes) {
    const bool has_rigs = !scene.things().rigs.empty();
    if (has_rigs) pose_rigs(scene, tick);
    if ((has_rigs || disturbed) && !resumes) pins_.dispatch(scene, buffers_->links.tied_total);
    if (disturbed) sever_.dispatch(scene, buffers_->links.link_total);
}

void Linkage::pose_rigs(const Scene& scene, std::int64_t tick) {
    std::array<std::array<layout::Pose, 2>, max_rigs + 1> poses{};
    poses[0].fill(pose_at({}, 0));
    const double now = static_cast<double>(tick) * tick_seconds(scene);
    std::size_t used = 1;
    for (const RigDef& rig : scene.things().rigs)
        poses.at(used++) = {pose_at(rig, now), pose_at(rig, now + tick_seconds(scene))};
    (*buffers_)["rigs"].write(std::as_bytes(std::span(poses).first(used)));
}

void Linkage::follow(const Scene& scene, bool at_end) const {
    buffers_->update_step(scene);
    joints_.set("at_end", at_end);
    joints_.launch(scene, buffers_->links.bone_rounds);
    trails_.dispatch(scene, buffers_->links.trail_total);
}

}  // namespace sunaba
