#include "sim/world/sleep/islands.hpp"

#include "core/parameter_table.hpp"
#include "sim/world/step_values.hpp"

namespace sunaba {

Islands::Islands(Gpu& gpu, WorldBuffers& buffers)
    : buffers_(&buffers),
      part_(buffers.program(gpu, {"sleep", {"world/sleep/sleep.comp"}})),
      join_(buffers.program(gpu, {"sleep", {"world/sleep/join.comp"}})),
      join_links_(buffers.program(gpu, {"sleep", {"world/sleep/join.comp"}, {}, {"BY_LINKS"}})),
      veto_(buffers.program(gpu, {"sleep", {"world/sleep/sleep.comp"}, {}, {"VETO"}})),
      sleep_(buffers.program(gpu, {"sleep", {"world/sleep/sleep.comp"}, {}, {"SLEEP"}})),
      part_bodies_(gpu, buffers.bound({"sleep", {"world/rigid/sleep.comp"}})),
      join_pairs_(gpu, buffers.bound({"sleep", {"world/rigid/join.comp"}})),
      join_touches_(gpu, buffers.bound({"sleep", {"world/rigid/join.comp"}, {}, {"BY_TOUCHES"}})),
      join_solid_touches_(gpu,
                          buffers.bound({"sleep", {"world/rigid/join.comp"}, {}, {"BY_TOUCHES", "SOLIDS"}})),
      join_joints_(gpu, buffers.bound({"sleep", {"world/rigid/join.comp"}, {}, {"BY_JOINTS"}})),
      veto_bodies_(gpu, buffers.bound({"sleep", {"world/rigid/sleep.comp"}, {}, {"VETO"}})),
      sleep_bodies_(gpu, buffers.bound({"sleep", {"world/rigid/sleep.comp"}, {}, {"SLEEP"}})) {}

void Islands::run(const Scene& scene, std::int64_t tick) {
    // A few looks in each wait are enough, and keep the cost off a world that never rests.
    if (!scene.flag("world.sleep") || tick % (sleep_ticks(scene) / 3 + 1) != 0) return;
    buffers_->fill_with_zeros({"sleep_vetoes", "sleep_votes"});
    buffers_->launch(part_, scene, layout::launch_awake);
    buffers_->launch(join_, scene, layout::launch_live_contacts);
    join_links_.dispatch(scene, buffers_->links.link_total);
    const bool has_bodies = buffers_->rigids.leaf_total > 0;
    if (has_bodies) join_bodies(scene);
    buffers_->launch(veto_, scene, layout::launch_awake);
    if (has_bodies) veto_bodies_->dispatch(scene, buffers_->rigids.total);
    buffers_->launch(sleep_, scene, layout::launch_awake);
    if (has_bodies) sleep_bodies_->dispatch(scene, buffers_->rigids.total);
}

void Islands::join_bodies(const Scene& scene) const {
    const RigidLayout& rigids = buffers_->rigids;
    part_bodies_->dispatch(scene, rigids.total);
    buffers_->launch(*join_pairs_, scene, layout::launch_rigid_pairs);
    buffers_->launch(*join_touches_, scene, layout::launch_ball_touchers);
    if (buffers_->links.solid_total > 0)
        buffers_->launch(*join_solid_touches_, scene, layout::launch_solid_touchers);
    const std::uint32_t ties = std::max(rigids.joint_total, rigids.carrier_total);
    if (ties > 0) join_joints_->dispatch(scene, ties);
}

}  // namespace sunaba
