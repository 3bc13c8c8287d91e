#include "app/window/build_tools.hpp"

#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>

#include "app/window/build_scale.hpp"
#include "app/window/link_tools.hpp"
#include "app/window/rigid_handles.hpp"
#include "app/window/rigid_tools.hpp"
#include "app/window/snapping.hpp"
#include "core/copies.hpp"
#include "core/derived_fields.hpp"
#include "core/parameter_table.hpp"
#include "core/round_step.hpp"
#include "core/world_scene.hpp"
#include "sim/world/setup/start.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

/// In 3D it is a square plank, seen edge on.
ColliderDef wall_for(const Gesture& gesture, double radius, const Scene& scene) {
    const glm::dvec3 a = rounded(gesture.from.place, scene, gesture.from.is_snapped);
    const glm::dvec3 b = rounded(gesture.to.place, scene, gesture.to.is_snapped);
    if (gesture.is_click || a == b) return {.shape = Shape::sphere, .a = a, .radius = {radius, radius}};
    if (!is_3d(scene)) return {.shape = Shape::capsule, .a = a, .b = b, .radius = {radius, radius}};
    const glm::dvec3 along = glm::normalize(b - a);
    // Level, however steeply the camera looks down.
    const glm::dvec3 across = glm::cross(along, gesture.sight * glm::dvec3(1, 1e-3, 1));
    const glm::dvec3 up = glm::length(across) > 1e-9 ? glm::normalize(across) : glm::dvec3(0, 1, 0);
    const glm::dquat turn = glm::quat_cast(glm::dmat3(along, up, glm::cross(along, up)));
    const double length = to_three_digits(glm::distance(a, b));
    return {.shape = Shape::box,
            .a = rounded((a + b) / 2.0, scene),
            .b = {length, 2 * radius, length},
            .animation = {.turn = glm::round(glm::axis(turn) * glm::angle(turn) * 1e3) / 1e3 + 0.0}};
}

/// For grains or particles of that radius.
Region box_to_fill(const Gesture& gesture, double radius, const Scene& scene) {
    Region box = Region{gesture.from.place, gesture.from.place}.joined({gesture.to.place, gesture.to.place});
    const double longest = std::max({box.size().x, box.size().y, box.size().z});
    glm::dvec3 least(gesture.is_click ? 20 * radius : std::max(2.5 * radius, is_3d(scene) ? longest / 2 : 0));
    if (!is_3d(scene)) least.z = 0;
    const glm::dvec3 half = glm::max(box.size(), least) / 2.0;
    return {placed(box.middle() - half, 0, scene), placed(box.middle() + half, 0, scene)};
}

Thing of_its_substance(Thing thing, const Gesture& gesture, const Scene& scene) {
    if (gesture.substance != nullptr) make_of(*gesture.substance, thing, scene);
    return thing;
}

Revision with_liquid(const Gesture& gesture, const Scene& scene) {
    Batch liquid = liquid_of(*gesture.substance, scene);
    liquid.box = box_to_fill(gesture, liquid.law.value().spacing / 2, scene);
    Draft draft(scene);
    const ThingId added = draft.add(liquid);
    return {draft.finished(), {added}};
}

/// As many as the box has room for, less some, so that a wall can still be drawn through it.
Revision with_grains(const Gesture& gesture, const Scene& scene) {
    const double radius = to_three_digits(scene.real("world.pour_radius"));
    const Region box = box_to_fill(gesture, radius, scene);
    const glm::dvec3 sites = glm::max(glm::floor(box.size() / (2 * radius)), 1.0);
    Batch fill{.box = box, .radius = {to_three_digits(0.8 * radius), radius}};
    for (fill.count = std::llround(std::min(0.75 * sites.x * sites.y * sites.z, 2e5)); fill.count > 0;
         fill.count = fill.count * 2 / 3) {
        Draft draft(scene);
        const ThingId added = draft.add(of_its_substance(fill, gesture, scene));
        Revision revision{draft.finished(), {added}};
        try {
            const Start trial(revision.scene);
            return revision;
        } catch (const InputError&) {
            // Other things take some of the box.
        }
    }
    throw InputError("there is no room for grains there");
}

glm::dvec3 shift_of(const Gesture& gesture, const Scene& scene) {
    return rounded(gesture.to.place - gesture.from.place, scene, gesture.to.is_snapped);
}

Thing dragged(Thing thing, const Gesture& gesture, const Scene& scene) {
    const glm::dvec3 shift = shift_of(gesture, scene);
    auto* const wall = std::get_if<ColliderDef>(&thing);
    if (gesture.handle && wall != nullptr) {
        std::array ends = ends_of(*wall).value();
        ends.at(ends[0] == gesture.handle->place ? 0 : 1) += shift;
        set_ends(*wall, ends);
        return thing;
    }
    if (gesture.handle) return handled(std::get<RigidDef>(thing), gesture, scene);
    thing = moved_by(thing, shift);
    if (gesture.dragged.size() > 1) return thing;
    if (auto* const ball = std::get_if<BallDef>(&thing))
        ball->position = placed(ball->position, ball->radius, scene, true);
    return touching(thing, scene, gesture.snap);
}

/// Bodies come first, since each takes its joints and its balls along, and those may be dragged themselves.
Scene with_dragged(const Gesture& gesture, const Scene& scene) {
    gesture.from.check_is_at_start();
    std::vector<ThingId> ids = gesture.dragged;
    std::ranges::stable_partition(ids, [](ThingId id) { return id.kind() == ThingKind::rigid; });
    const Scene carried =
        has_liquid(scene) ? with_particles_moved(scene, ids, shift_of(gesture, scene)) : scene;
    return with_each_changed(carried, ids, [&](Thing& thing) {
        thing = dragged(thing_of(scene, std::visit([](const auto& def) { return id_of(def); }, thing)),
                        gesture, scene);
    });
}

/// Returns whether the tool found anything to act on.
bool alter(Draft& draft, BuildTool tool, const Gesture& gesture, const Scene& scene) {
    const std::optional<ThingId> thing = gesture.from.thing;
    if (tool == BuildTool::pin) {
        if (const std::optional<std::int64_t> ball = own_ball(gesture.from, scene)) {
            draft.toggle_pin(*ball);
        } else if (thing && thing->kind() == ThingKind::rigid) {
            draft.replace(*thing, with_fixed_toggled(std::get<RigidDef>(thing_of(scene, *thing))));
        } else {
            draft.add(BallDef{
                .position = end_place(gesture.from, scene), .radius = point_radius(scene), .pinned = true});
        }
    } else {
        if (!thing) return false;
        draft.erase(*thing);
    }
    return true;
}

}  // namespace

void DragEnd::check_is_at_start() const {
    if (has_moved)
        throw InputError(
            "that has moved since the start; press R to put it back, or K to start from this pose");
}

double radius_for(BuildTool tool, const Gesture& gesture, const Scene& scene) {
    const double point = point_radius(scene);
    const double dragged = glm::distance(gesture.from.place, gesture.to.place);
    switch (tool) {
        case BuildTool::ball:
        case BuildTool::wheel:
            return to_three_digits(gesture.is_click ? 2.5 * point
                                                    : std::clamp(dragged, point / 2, 30 * point));
        case BuildTool::wall: return gesture.is_click ? to_three_digits(2 * point) : point;
        default: return to_three_digits(point / 2);
    }
}

Scene with_fewer_grains(const Scene& scene, const Region& box, std::int64_t count, std::int64_t room) {
    const std::vector<Batch> fills = scene.things().fills_ending_with(given_count(scene));
    const auto found = std::ranges::find_if(
        fills, [&](const Batch& fill) { return fill.box == box && fill.count == count; });
    Batch fewer = fills.at(static_cast<std::size_t>(found - fills.begin()));
    fewer.count = room;
    Draft draft(scene);
    draft.replace(id_of(fewer), fewer);
    return draft.finished();
}

std::optional<Revision> apply_tool(BuildTool tool, const Gesture& gesture, const Scene& scene) {
    if (gesture.substance != nullptr && gesture.substance->law &&
        (tool == BuildTool::grains || tool == BuildTool::box))
        return with_liquid(gesture, scene);
    Draft draft(scene);
    const auto add = [&](const Thing& thing) { return draft.add(of_its_substance(thing, gesture, scene)); };
    const double radius = radius_for(tool, gesture, scene);
    std::optional<ThingId> made;
    switch (tool) {
        case BuildTool::select:
            if (gesture.is_click || gesture.dragged.empty()) return std::nullopt;
            return Revision{with_dragged(gesture, scene)};
        case BuildTool::ball:
            made = add(touching(
                new_ball(placed(gesture.from.place, radius, scene, gesture.from.is_snapped), radius, scene),
                scene, gesture.snap));
            break;
        case BuildTool::grains: return with_grains(gesture, scene);
        case BuildTool::wall: made = add(wall_for(gesture, radius, scene)); break;
        case BuildTool::rod:
        case BuildTool::spring:
        case BuildTool::actuator:
        case BuildTool::rope:
        case BuildTool::pulley:
            if (gesture.is_click) return std::nullopt;
            made = add_tie(draft, tool, gesture, scene);
            break;
        case BuildTool::cut:
            if (!gesture.crossed_links.empty()) draft.cut(gesture.crossed_links);
            return Revision{without(draft.finished(), gesture.crossed_cords)};
        case BuildTool::pin:
        case BuildTool::remove:
            if (!alter(draft, tool, gesture, scene)) return std::nullopt;
            break;
        case BuildTool::measure: return std::nullopt;
        default:
            made = tool < BuildTool::hinge
                       ? add(touching(rigid_for(tool, gesture, scene), scene, gesture.snap))
                       : draft.add(joint_for(tool, gesture, scene));
    }
    return Revision{draft.finished(), made ? std::vector{*made} : std::vector<ThingId>()};
}

}  // namespace sunaba
