#include "sim/world/broad_phase/broad_phase.hpp"

#include "core/parameter_table.hpp"

namespace sunaba {

BroadPhase::BroadPhase(Gpu& gpu, WorldBuffers& buffers, const Planner& planner)
    : buffers_(&buffers),
      planner_(&planner),
      bin_(buffers.program(gpu, {"find pairs", {"world/broad_phase/bin.comp"}})),
      mark_reached_(buffers.program(gpu, {"sleep", {"world/sleep/mark_reached.comp"}})),
      wake_(buffers.program(gpu, {"sleep", {"world/sleep/wake.comp"}})),
      find_pairs_(buffers.program(gpu, {"find pairs", {"world/broad_phase/find_pairs.comp"}})),
      find_colliders_(buffers.program(gpu, {"find colliders", {"world/broad_phase/find_colliders.comp"}})),
      count_hits_(buffers.program(gpu, {"find pairs", {"world/broad_phase/predict_hits.comp"}})),
      predict_hits_(
          buffers.program(gpu, {"find pairs", {"world/broad_phase/predict_hits.comp"}, {}, {"GIVE"}})) {}

void BroadPhase::clear() {
    buffers_->fill_with_zeros(
        {"counters", "wake_marks", "cell_heads", "hit_counts", "hit_speeds", "neighbour_speeds"});
}

void BroadPhase::run(const Scene& scene, bool wakes_all) {
    buffers_->grow_found_pairs(scene);
    wake_.set("wakes_all", wakes_all);
    planner_->plan(scene, layout::stage_first_search);
    search(scene, layout::stage_first_search);
    if (scene.text("world.ccd") != "off") {
        buffers_->launch(count_hits_, scene, layout::launch_fast_pairs);
        buffers_->launch(predict_hits_, scene, layout::launch_fast_pairs);
        planner_->plan(scene, layout::stage_between_searches);
        (*buffers_)["cell_heads"].fill_with_zeros();
        search(scene, layout::stage_second_search);
    }
}

void BroadPhase::search(const Scene& scene, std::uint32_t stage) {
    buffers_->launch(bin_, scene, layout::launch_search_all);
    planner_->plan(scene, stage);
    buffers_->launch(mark_reached_, scene, layout::launch_mark_reached);
    buffers_->launch(wake_, scene, layout::launch_search_all);
    planner_->plan(scene, stage);
    buffers_->launch(find_pairs_, scene, layout::launch_search_awake);
    buffers_->launch(find_colliders_, scene, layout::launch_search_awake);
    planner_->plan(scene, stage);
}

}  // namespace sunaba
