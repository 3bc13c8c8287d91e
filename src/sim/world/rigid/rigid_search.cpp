#include "sim/world/rigid/rigid_search.hpp"

namespace sunaba {
namespace {

ProgramDef sorting_manifolds(std::string_view file) {
    return {"sort manifolds", {file}};
}

}  // namespace

RigidSearch::TouchKernels::TouchKernels(Gpu& gpu, const WorldBuffers& buffers,
                                        const std::vector<std::string_view>& switches)
    : find_near(gpu, buffers.bound({"find touches", {"world/rigid/search/find_near.comp"}, {}, switches})),
      find(gpu, buffers.bound({"find touches", {"world/rigid/search/find_touches.comp"}, {}, switches})),
      list(gpu, buffers.bound({"find touches", {"world/rigid/collide/list_touchers.comp"}, {}, switches})) {}

RigidSearch::RigidSearch(Gpu& gpu, WorldBuffers& buffers)
    : buffers_(&buffers),
      bound_(buffers.program(gpu, {"pair bodies", {"world/rigid/search/bound.comp"}})),
      wake_(buffers.program(gpu, {"sleep", {"world/rigid/wake.comp"}})),
      plan_(buffers.program(gpu, sorting_manifolds("world/rigid/collide/plan.comp"))),
      of_balls_(gpu, buffers, {}),
      of_solids_(gpu, buffers, {"SOLIDS"}),
      predict_hits_(gpu, buffers.bound({"pair bodies", {"world/rigid/search/predict_hits.comp"}})),
      rouse_(gpu, buffers.bound({"pair bodies", {"world/rigid/search/rouse.comp"}})),
      keep_(gpu, buffers.bound({"keep manifolds", {"world/rigid/collide/keep.comp"}})),
      find_pairs_(gpu, buffers.bound({"pair bodies", {"world/rigid/search/find_pairs.comp"}})),
      file_(gpu, buffers.bound(sorting_manifolds("world/rigid/collide/file.comp"))),
      collide_(gpu, buffers.bound({"collide bodies", {"world/rigid/collide/collide.comp"}})),
      colour_(gpu, buffers.bound(sorting_manifolds("world/rigid/collide/colour.comp"))),
      tally_(gpu, buffers.bound(sorting_manifolds("world/rigid/collide/tally.comp"))),
      place_(gpu, buffers.bound(sorting_manifolds("world/rigid/collide/place.comp"))) {}

void RigidSearch::find_pairs(const Scene& scene, const SearchDef& search) {
    WorldBuffers& b = *buffers_;
    b.fill_with_zeros({"rigid_grid", "rigid_colours"});
    bound_.set("slice_start", search.slice.start_seconds);
    bound_.dispatch(scene, b.body_total());
    if (b.has_balls(scene)) find_touches(scene);
    if (b.rigids.leaf_total == 0) return;
    predict_hits_->dispatch(scene, b.rigids.total);
    if (b.rigids.leaf_total >= layout::least_leaves_to_keep) {
        keep_manifolds(scene, search.wakes_all);
        b.launch(*find_pairs_, scene, layout::launch_looking_leaves);
    } else {
        find_pairs_->dispatch(scene, b.rigids.leaf_total);
    }
    wake(scene, search.wakes_all);
}

void RigidSearch::find_touches(const Scene& scene) const {
    const WorldBuffers& b = *buffers_;
    of_balls_.find_near->dispatch(scene, b.ball_total);
    if (b.links.solid_total > 0) of_solids_.find_near->dispatch(scene, b.links.solid_total);
    plan(scene, layout::rigid_stage_culled);
    b.launch(*of_balls_.find, scene, layout::launch_near_touchers);
    if (b.links.solid_total > 0) b.launch(*of_solids_.find, scene, layout::launch_near_touchers + 1);
}

void RigidSearch::keep_manifolds(const Scene& scene, bool wakes_all) const {
    rouse_->set("wakes_all", wakes_all);
    rouse_->dispatch(scene, buffers_->body_total());
    plan(scene, layout::rigid_stage_begun);
    buffers_->launch(*keep_, scene, layout::launch_old_manifolds);
}

void RigidSearch::wake(const Scene& scene, bool wakes_all) const {
    wake_.set("wakes_all", wakes_all);
    wake_.dispatch(scene, buffers_->rigids.total);
}

void RigidSearch::plan(const Scene& scene, std::uint32_t stage) const {
    plan_.set("stage", stage);
    plan_.dispatch(scene, 1);
}

void RigidSearch::find_contacts(const Scene& scene) {
    WorldBuffers& b = *buffers_;
    b["rigid_shares"].fill_with_zeros();
    if (b.rigids.leaf_total > 0) collide(scene);
    if (b.has_balls(scene)) b.launch(*of_balls_.list, scene, layout::launch_near_touchers);
    if (b.links.solid_total > 0) b.launch(*of_solids_.list, scene, layout::launch_near_touchers + 1);
    plan(scene, layout::rigid_stage_tallied);
    if (b.rigids.leaf_total > 0) b.launch(*place_, scene, layout::launch_found_manifolds);
}

void RigidSearch::collide(const Scene& scene) {
    WorldBuffers& b = *buffers_;
    // The balls' search may have reached more islands.
    wake(scene, false);
    b.fill_with_zeros({"manifold_heads", "rigid_bids"});
    plan(scene, layout::rigid_stage_searched);
    b.launch(*file_, scene, layout::launch_old_manifolds);
    b.launch(*collide_, scene, layout::launch_new_pairs);
    plan(scene, layout::rigid_stage_collided);
    for (std::uint32_t done = 0; done <= layout::rigid_colouring_rounds; ++done) {
        colour_->set("rounds_done", done);
        b.launch(*colour_, scene, layout::launch_pending_manifolds);
    }
    b.launch(*tally_, scene, layout::launch_found_manifolds);
}

}  // namespace sunaba
