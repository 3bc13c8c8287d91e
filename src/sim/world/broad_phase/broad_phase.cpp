#include "sim/world/broad_phase/broad_phase.hpp"

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"

namespace sunaba {

BroadPhase::BroadPhase(Gpu& gpu, WorldBuffers& buffers, const Planner& planner)
    : buffers_(&buffers),
      planner_(&planner),
      check_(gpu, buffers, {"check reaches", {"world/broad_phase/check.comp"}}),
      bin_(gpu, buffers, {"find pairs", {"world/broad_phase/bin.comp"}}),
      mark_reached_(buffers.program(gpu, {"sleep", {"world/sleep/mark_reached.comp"}})),
      wake_(buffers.program(gpu, {"sleep", {"world/sleep/wake.comp"}})),
      find_pairs_(buffers.program(gpu, {"find pairs", {"world/broad_phase/find_pairs.comp"}})),
      find_colliders_(buffers.program(gpu, {"find colliders", {"world/broad_phase/find_colliders.comp"}})),
      count_hits_(buffers.program(gpu, {"find pairs", {"world/broad_phase/predict_hits.comp"}})),
      predict_hits_(
          buffers.program(gpu, {"find pairs", {"world/broad_phase/predict_hits.comp"}, {}, {"GIVE"}})) {
    if (buffers.linked)
        find_solid_colliders_.emplace(
            gpu, buffers.bound({"find colliders", {"world/broad_phase/find_solid_colliders.comp"}}));
}

void BroadPhase::clear() {
    buffers_->fill_with_zeros({"counters", "zones", "wake_marks"});
}

void BroadPhase::run(const Scene& scene, const SearchDef& search) {
    planner_->begin(search);
    check_.in_use().set("wakes_all", search.wakes_all);
    check_.in_use().dispatch(scene, buffers_->ball_total);
    planner_->plan(scene, layout::stage_checked);
    bin_.in_use().set("has_skins", search.has_skins);
    find_pairs(scene, false);
    if (search.predicts_hits && scene.text("world.ccd") != "off") {
        planner_->plan(scene, layout::stage_searched_once);
        buffers_->fill_with_zeros({"hit_counts", "hit_speeds"});
        buffers_->launch(count_hits_, scene, layout::launch_fast_pairs);
        buffers_->launch(predict_hits_, scene, layout::launch_fast_pairs);
        planner_->plan(scene, layout::stage_predicted_hits);
        find_pairs(scene, true);
    }
    find_colliders_.set("slice_start", search.slice.start_seconds);
    buffers_->launch(find_colliders_, scene, layout::launch_find_colliders);
    if (!find_solid_colliders_ || buffers_->solids_in_use() == 0 || buffers_->collider_total == 0) return;
    find_solid_colliders_->set("slice_start", search.slice.start_seconds);
    buffers_->launch(*find_solid_colliders_, scene, layout::launch_solid_colliders);
}

void BroadPhase::find_pairs(const Scene& scene, bool after_hits) {
    buffers_->fill_with_zeros({"cell_heads", "level_extents"});
    bin_.in_use().set("after_hits", after_hits);
    buffers_->launch(bin_.in_use(), scene, layout::launch_search_all);
    if (scene.flag("world.sleep")) buffers_->launch(mark_reached_, scene, layout::launch_mark_reached);
    buffers_->launch(wake_, scene, layout::launch_search_all);
    planner_->plan(scene, layout::stage_listed_awake);
    buffers_->launch(find_pairs_, scene, layout::launch_search_awake);
}

}  // namespace sunaba
