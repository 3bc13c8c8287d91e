#include "sim/world/islands.hpp"

#include "gpu/layouts.hpp"

namespace sunaba {

namespace {

/// For how many ticks a ball must have been still before it may sleep.
std::uint32_t sleep_ticks(const Scene& scene) {
    const double ticks = scene.real("world.sleep_time") * static_cast<double>(tick_rate(scene));
    return static_cast<std::uint32_t>(std::clamp(ticks, 1.0, double{layout::status_most_ticks}));
}

}  // namespace

Islands::Islands(Gpu& gpu, WorldBuffers& buffers)
    : buffers_(&buffers),
      part_(buffers.program(gpu, {"sleep", {"world/sleep.comp"}})),
      join_(buffers.program(gpu, {"sleep", {"world/join.comp"}})),
      veto_(buffers.program(gpu, {"sleep", {"world/sleep.comp"}, {}, {"VETO"}})),
      sleep_(buffers.program(gpu, {"sleep", {"world/sleep.comp"}, {}, {"SLEEP"}})) {}

void Islands::run(const Scene& scene, std::int64_t tick) {
    // A few looks in each wait are enough, and keep the cost off a world that never rests.
    if (!scene.flag("world.sleep") || tick % (sleep_ticks(scene) / 3 + 1) != 0) return;
    buffers_->marks.fill_with_zeros();
    buffers_->bids.fill_with_zeros();
    buffers_->launch(part_, scene, layout::launch_awake);
    buffers_->launch(join_, scene, layout::launch_live_contacts);
    veto_.set("sleep_ticks", sleep_ticks(scene));
    buffers_->launch(veto_, scene, layout::launch_awake);
    buffers_->launch(sleep_, scene, layout::launch_awake);
}

}  // namespace sunaba
