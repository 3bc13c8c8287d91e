#include "core/rigid/refit.hpp"

namespace sunaba {

Refit::Refit(const RigidDef& before, const RigidDef& after, const Geometry& geometry, bool in_3d)
    : before_(placement_of(before)), after_(placement_of(after)) {
    RigidForm unchanged = before.form;
    unchanged.fixed = after.form.fixed;
    if (after.form == unchanged || before.body_count() != 1 || after.body_count() != 1) return;
    after.cache.built =
        std::make_shared<BuiltForm>(BuiltForm{after.form, build_geometries(after.form, in_3d)});
    const Geometry& next = *after.cache.built->geometries.front();
    before_.centre = before_.to_world(geometry.centre + geometry.box.middle());
    after_.centre = after_.to_world(next.centre + next.box.middle());
    for (int axis = 0; axis < 3; ++axis) {
        if (geometry.box.size()[axis] > 0) scale_[axis] = next.box.size()[axis] / geometry.box.size()[axis];
    }
}

void Refit::move(glm::dvec3& place) const {
    if (before_.turn == after_.turn && scale_ == glm::dvec3(1)) {
        place += after_.centre - before_.centre;
    } else {
        place = after_.to_world(scale_ * before_.to_own(place));
    }
}

void Refit::move(JointDef& joint) const {
    move(joint.at);
    if (before_.turn == after_.turn || joint.type == "wheel") return;
    if (joint.type == "slider") joint.axis = joint.axis.value_or(glm::dvec3(1, 0, 0));
    if (joint.axis) joint.axis = after_.turn * (glm::conjugate(before_.turn) * *joint.axis);
}

}  // namespace sunaba
