#include "sim/world/rigid/rigid_interactions.hpp"

#include "sim/world/rigid/silhouette_field.hpp"

namespace sunaba {

RigidInteractions::RigidInteractions(Gpu& gpu, WorldBuffers& buffers)
    : buffers_(&buffers),
      bid_(gpu, buffers.bound({"pointers and emitters", {"world/rigid/disturb.comp"}, {}, {"BID"}})),
      disturb_(gpu, buffers.bound({"pointers and emitters", {"world/rigid/disturb.comp"}})),
      sever_(gpu, buffers.bound({"pointers and emitters", {"world/rigid/sever.comp"}})),
      block_births_(gpu, buffers.bound({"pointers and emitters", {"world/rigid/block_births.comp"}})) {
    load(buffers["silhouette"], field_of(nullptr));
}

void RigidInteractions::run(const Scene& scene, std::uint32_t birth_total) {
    constexpr std::uint32_t births_each = 16;
    const RigidLayout& rigids = buffers_->rigids;
    if (birth_total > 0) {
        block_births_->set("birth_total", birth_total);
        block_births_->set("births_each", births_each);
        block_births_->dispatch(scene,
                                std::size_t{rigids.total} * ((birth_total + births_each - 1) / births_each));
    }
    if (rigids.leaf_total == 0) return;
    if (buffers_->pointer_total > 0) {
        (*buffers_)["rigid_seizures"].fill_with_zeros();
        bid_->dispatch(scene, rigids.total);
    }
    disturb_->dispatch(scene, rigids.total);
    if (rigids.joint_total > 0) sever_->dispatch(scene, rigids.joint_total);
}

bool RigidInteractions::shade(const std::shared_ptr<const Silhouette>& silhouette) {
    if (buffers_->rigids.silhouette == nobody) return false;
    if (std::exchange(uploaded_, silhouette) != silhouette)
        load((*buffers_)["silhouette"], field_of(silhouette.get()));
    return silhouette != nullptr;
}

}  // namespace sunaba
