#include "app/window/rigid_handles.hpp"

#include <numbers>

#include "app/window/build_scale.hpp"
#include "core/round_step.hpp"
#include "core/world_scene.hpp"

namespace sunaba {
namespace {

/// Along its own axes. Only a box, a polygon and a hull can be stretched one way.
glm::dvec3 scale_by(const RigidDef& rigid, const Handle& handle, glm::dvec3 shift) {
    constexpr double least = 0.02;
    const glm::dquat back = glm::conjugate(quaternion_of(rigid.animation.turn));
    const glm::dvec3 before = back * (handle.place - handle.pivot);
    const glm::dvec3 after = before + back * shift;
    glm::dvec3 scale(glm::dot(after, before) / glm::dot(before, before));
    const RigidShape shape = rigid.form.shape;
    for (int axis = 0; axis < 3; ++axis) {
        if (before[axis] != 0 &&
            (shape == RigidShape::box || shape == RigidShape::polygon || shape == RigidShape::hull))
            scale[axis] = after[axis] / before[axis];
    }
    return glm::max(scale, least);
}

/// In 3D it is about the body's own z. It snaps to each 15 degrees.
glm::dquat turn_by(const RigidDef& rigid, const Handle& handle, glm::dvec3 shift) {
    constexpr double notch = std::numbers::pi / 12;
    const glm::dvec3 axis = quaternion_of(rigid.animation.turn) * glm::dvec3(0, 0, 1);
    const glm::dvec3 from = handle.place - handle.pivot;
    const double angle = std::atan2(glm::dot(glm::cross(from, shift), axis), glm::dot(from, from + shift));
    const double off_notch = std::remainder(angle + glm::dot(rigid.animation.turn, axis), notch);
    return glm::angleAxis(angle - (std::abs(off_notch) < 0.04 ? off_notch : 0), axis);
}

void resize(RigidForm& form, glm::dvec3 scale, const Scene& scene) {
    const auto stretch = [&](glm::dvec3& point) { point = rounded(point * scale, scene); };
    std::ranges::for_each(form.points, stretch);
    for (std::vector<glm::dvec3>& hole : form.holes) std::ranges::for_each(hole, stretch);
    if (form.source && form.size.x == 0) {
        const glm::dvec3 sides =
            form.source->profiles.empty() ? bounds_of(form.source->mesh.vertices).size() : glm::dvec3(1);
        form.size.x = std::max({sides.x, sides.y, sides.z});
    }
    for (int axis = 0; axis < 3; ++axis)
        form.size[axis] = form.size[axis] > 0 ? to_three_digits(form.size[axis] * scale[axis]) : 0;
    for (double* length : {&form.radius, &form.depth})
        *length = *length > 0 ? to_three_digits(*length * scale.x) : 0;
}

}  // namespace

std::vector<glm::dvec3> frame_corners(const Scene& scene, std::size_t index) {
    const RigidSet& set = rigids_of(scene);
    const RigidBody& first = set.bodies[set.first_of(index)];
    Region box = first.geometry->box;
    for (std::size_t id = set.first_of(index); id < set.first_of(index + 1); ++id) {
        const Geometry& geometry = *set.bodies[id].geometry;
        const glm::dvec3 shift = geometry.centre - first.geometry->centre;
        box = box.joined({geometry.box.low + shift, geometry.box.high + shift});
    }
    std::vector<glm::dvec3> corners(is_3d(scene) ? 8 : 4);
    for (int at = 0; glm::dvec3 & corner : corners) corner = first.start.to_world(box.corner(at++));
    return corners;
}

std::vector<Handle> handles_of(const Scene& scene, std::size_t index, double arm) {
    const std::vector<glm::dvec3> corners = frame_corners(scene, index);
    if (corners[0] == corners[2] || scene.things().rigids[index].animation.pivot) return {};
    const glm::dvec3 middle = (corners.front() + corners.back()) / 2.0;
    const glm::dvec3 up = corners[2] - corners[0];
    std::vector<Handle> handles{{true, middle + up / 2.0 + glm::normalize(up) * arm, middle}};
    for (const glm::dvec3 corner : corners) handles.push_back({false, corner, 2.0 * middle - corner});
    return handles;
}

glm::dvec3 handled(glm::dvec3 point, const RigidDef& rigid, const Gesture& gesture) {
    const glm::dvec3 shift = gesture.to.place - gesture.from.place;
    if (!gesture.handle) return point + shift;
    const Handle& handle = *gesture.handle;
    if (handle.turns) return handle.pivot + turn_by(rigid, handle, shift) * (point - handle.pivot);
    const glm::dquat turn = quaternion_of(rigid.animation.turn);
    return handle.pivot +
           turn * (scale_by(rigid, handle, shift) * (glm::conjugate(turn) * (point - handle.pivot)));
}

RigidDef handled(RigidDef rigid, const Gesture& gesture, const Scene& scene) {
    const glm::dvec3 shift = gesture.to.place - gesture.from.place;
    glm::dvec3 origin = rigid.position;
    // A mesh that is given a size lies about its middle from then on.
    if (gesture.handle && !gesture.handle->turns && rigid.form.source &&
        rigid.form.source->profiles.empty() && rigid.form.size.x == 0)
        origin = (gesture.handle->place + gesture.handle->pivot) / 2.0;
    const glm::dvec3 position = rounded(handled(origin, rigid, gesture), scene);
    if (gesture.handle && gesture.handle->turns) {
        const glm::dquat turn = turn_by(rigid, *gesture.handle, shift) * quaternion_of(rigid.animation.turn);
        rigid.animation.turn = glm::round(axis_times_angle(turn) * 1e4) / 1e4 + 0.0;
    } else if (gesture.handle) {
        resize(rigid.form, scale_by(rigid, *gesture.handle, shift), scene);
    }
    rigid = rigid.moved_by(position - rigid.position);
    rigid.position = position;
    return rigid;
}

}  // namespace sunaba
