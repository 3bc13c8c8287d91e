#include "sim/world/rigid/rigid_search.hpp"

namespace sunaba {
namespace {

ProgramDef touching(std::string_view file) {
    return {"find touches", {file}};
}

ProgramDef sorting_manifolds(std::string_view file) {
    return {"sort manifolds", {file}};
}

}  // namespace

RigidSearch::RigidSearch(Gpu& gpu, WorldBuffers& buffers)
    : buffers_(&buffers),
      bound_(buffers.program(gpu, {"pair bodies", {"world/rigid/search/bound.comp"}})),
      wake_(buffers.program(gpu, {"sleep", {"world/rigid/wake.comp"}})),
      plan_(buffers.program(gpu, sorting_manifolds("world/rigid/collide/plan.comp"))),
      find_touches_(buffers.program(gpu, touching("world/rigid/search/find_touches.comp"))),
      list_touchers_(buffers.program(gpu, touching("world/rigid/collide/list_touchers.comp"))),
      find_solid_touches_(gpu, buffers.bound(touching("world/rigid/search/find_touches.comp").with("SOLIDS"))),
      list_solid_touchers_(gpu, buffers.bound(touching("world/rigid/collide/list_touchers.comp").with("SOLIDS"))),
      predict_hits_(gpu, buffers.bound({"pair bodies", {"world/rigid/search/predict_hits.comp"}})),
      find_pairs_(gpu, buffers.bound({"pair bodies", {"world/rigid/search/find_pairs.comp"}})),
      file_(gpu, buffers.bound(sorting_manifolds("world/rigid/collide/file.comp"))),
      collide_(gpu, buffers.bound({"collide bodies", {"world/rigid/collide/collide.comp"}})),
      colour_(gpu, buffers.bound(sorting_manifolds("world/rigid/collide/colour.comp"))),
      tally_(gpu, buffers.bound(sorting_manifolds("world/rigid/collide/tally.comp"))),
      place_(gpu, buffers.bound(sorting_manifolds("world/rigid/collide/place.comp"))) {}

void RigidSearch::find_pairs(const Scene& scene, const SearchDef& search) {
    WorldBuffers& b = *buffers_;
    b.fill_with_zeros({"rigid_cell_heads", "rigid_shelves"});
    bound_.set("slice_start", search.slice.start_seconds);
    bound_.dispatch(scene, b.body_total());
    find_touches_.dispatch(scene, b.ball_total);
    if (b.links.solid_total > 0) find_solid_touches_->dispatch(scene, b.links.solid_total);
    if (b.rigids.leaf_total == 0) return;
    predict_hits_->dispatch(scene, b.rigids.total);
    find_pairs_->dispatch(scene, b.rigids.leaf_total);
    wake(scene, search.wakes_all);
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
    b.fill_with_zeros({"rigid_shares", "rigid_colours"});
    if (b.rigids.leaf_total > 0) collide(scene);
    list_touchers_.dispatch(scene, b.ball_total);
    if (b.links.solid_total > 0) list_solid_touchers_->dispatch(scene, b.links.solid_total);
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
    b.launch(*collide_, scene, layout::launch_rigid_pairs);
    plan(scene, layout::rigid_stage_collided);
    for (std::uint32_t done = 0; done <= layout::rigid_colouring_rounds; ++done) {
        colour_->set("rounds_done", done);
        b.launch(*colour_, scene, layout::launch_pending_manifolds);
    }
    b.launch(*tally_, scene, layout::launch_found_manifolds);
}

}  // namespace sunaba
