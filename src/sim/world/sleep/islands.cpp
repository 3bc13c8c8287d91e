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
      sleep_(buffers.program(gpu, {"sleep", {"world/sleep/sleep.comp"}, {}, {"SLEEP"}})) {}

void Islands::run(const Scene& scene, std::int64_t tick) {
    // A few looks in each wait are enough, and keep the cost off a world that never rests.
    if (!scene.flag("world.sleep") || tick % (sleep_ticks(scene) / 3 + 1) != 0) return;
    buffers_->fill_with_zeros({"sleep_vetoes", "sleep_votes"});
    buffers_->launch(part_, scene, layout::launch_awake);
    buffers_->launch(join_, scene, layout::launch_live_contacts);
    join_links_.dispatch(scene, buffers_->links.link_total);
    buffers_->launch(veto_, scene, layout::launch_awake);
    buffers_->launch(sleep_, scene, layout::launch_awake);
}

}  // namespace sunaba
