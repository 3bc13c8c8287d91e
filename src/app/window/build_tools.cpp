#include "app/window/build_tools.hpp"

#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>

#include "app/window/build_scale.hpp"
#include "app/window/rigid_handles.hpp"
#include "app/window/rigid_tools.hpp"
#include "app/window/slider_scale.hpp"
#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"
#include "sim/world/setup/start.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

/// The ball that an end is on, if that is one of the scene's own. A grain has no place of its own to keep.
std::optional<std::int64_t> own_ball(const DragEnd& drag_end, const Scene& scene) {
    return drag_end.ball && *drag_end.ball < scene.census().placed ? drag_end.ball : std::nullopt;
}

glm::dvec3 end_place(const DragEnd& drag_end, const Scene& scene) {
    drag_end.check_is_at_start();
    if (!own_ball(drag_end, scene)) return placed(drag_end.place, point_radius(scene), scene);
    return placed_ball(scene, *drag_end.ball).position;
}

/// The mass of the ball or the rigid body that an end is on, or 0.
double load_on(const DragEnd& drag_end, const Scene& scene) {
    if (own_ball(drag_end, scene)) {
        const BallDef& ball = placed_ball(scene, *drag_end.ball);
        const auto carriage = rigids_of(scene).carried.find(*drag_end.ball);
        if (carriage != rigids_of(scene).carried.end())
            return rigids_of(scene).bodies[carriage->second.body].mass;
        return ball.pinned ? 0 : stuff_of(scene).mass_of(ball);
    }
    return drag_end.bodies.empty() ? 0 : rigids_of(scene).bodies[drag_end.bodies.front()].mass;
}

/// What carries a new point at that end.
RigidRef carrier_at(const DragEnd& drag_end, const Scene& scene) {
    return drag_end.bodies.empty() ? RigidRef() : reference_to(drag_end.bodies.front(), scene);
}

/// What is built among things that are pulled towards their goals would hang in the air.
BallDef new_ball(glm::dvec3 position, double radius, const Scene& scene) {
    return {.position = position, .radius = radius, .has_goal = !uses_pbd(scene)};
}

/// In 3D it is a square plank, seen edge on.
ColliderDef wall_for(const Gesture& gesture, double radius, const Scene& scene) {
    const glm::dvec3 a = rounded(gesture.from.place, scene);
    const glm::dvec3 b = rounded(gesture.to.place, scene);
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

/// A spring that the heavier of its balls would stretch by `share` of its length.
LinkLaw spring_for(double mass, double length, double share, double damping_ratio) {
    const double stiffness = mass * 9.81 / (share * length);
    return {.stiffness = to_three_digits(stiffness),
            .damping = to_three_digits(damping_ratio * std::sqrt(stiffness * mass))};
}

ThingId join(Draft& draft, BuildTool tool, const Gesture& gesture, const Scene& scene) {
    const std::array ends{own_ball(gesture.from, scene), own_ball(gesture.to, scene)};
    const std::array places{end_place(gesture.from, scene), end_place(gesture.to, scene)};
    const double length = glm::distance(places[0], places[1]);
    const std::vector<LinkDef>& links = scene.assembly().links;
    if (length == 0) throw InputError("a link needs two places; drag from one to the other");
    if (ends[0] && ends[1] &&
        std::ranges::any_of(links, [&](const LinkDef& link) { return link.joins(*ends[0], *ends[1]); }))
        throw InputError("those two are linked already; select the link to change it");

    BallDef point = new_ball({}, point_radius(scene), scene);
    double mass = std::max(load_on(gesture.from, scene), load_on(gesture.to, scene));
    for (const std::optional<std::int64_t> end : ends) {
        const BallDef& ball = end ? placed_ball(scene, *end) : point;
        mass = std::max(mass, stuff_of(scene).mass_of(ball));
        // Where masses are given, the density's may be far from them.
        if (!ball.pinned && ball.mass > 0) point.mass = ball.mass;
    }
    std::array<std::int64_t, 2> numbers{};
    for (std::size_t end = 0; end < 2; ++end) {
        point.position = places.at(end);
        point.on = carrier_at(end == 0 ? gesture.from : gesture.to, scene);
        if (!ends.at(end)) numbers.at(end) = draft.number_of(draft.add(point));
    }
    LinkDef link{.a = ends[0] ? draft.number_now(*ends[0]) : numbers[0],
                 .b = ends[1] ? draft.number_now(*ends[1]) : numbers[1]};

    if (tool == BuildTool::rod) link.radius = radius_for(tool, gesture, scene);
    if (tool == BuildTool::spring) link.law = spring_for(mass, length, 0.08, 0.1);
    if (tool == BuildTool::actuator) {
        link.law = spring_for(mass, length, 0.004, 1);
        link.amplitude = 0.2;
        link.period = std::max(1.5, to_three_digits(30 * tick_seconds(scene)));
        link.phase =
            static_cast<double>(
                std::ranges::count_if(links, [](const LinkDef& one) { return one.amplitude > 0; }) % 4) /
            4;
    }
    return draft.add(link);
}

ThingId add_rope(Draft& draft, const Gesture& gesture, const Scene& scene) {
    BodyDef rope{.point = new_ball({}, radius_for(BuildTool::rope, gesture, scene), scene)};
    std::vector<glm::dvec3> drawn = gesture.path;
    drawn.front() = end_place(gesture.from, scene);
    drawn.back() = end_place(gesture.to, scene);
    rope.path = simplified(drawn, rope.point.radius);
    double length = 0;
    for (std::size_t at = 0; at < rope.path.size(); ++at) {
        rope.path[at] = placed(rope.path[at], rope.point.radius, scene);
        if (at > 0) length += glm::distance(rope.path[at - 1], rope.path[at]);
    }
    // So that its points keep their numbers when an end is moved.
    rope.points = std::max<std::int64_t>(std::llround(length / (4 * rope.point.radius)), 2) + 1;
    const auto tie_at = [&](const DragEnd& drag_end) -> std::int64_t {
        if (const std::optional<std::int64_t> ball = own_ball(drag_end, scene)) return draft.listed(*ball);
        if (drag_end.bodies.empty()) return not_given;
        BallDef knot = new_ball(end_place(drag_end, scene), point_radius(scene), scene);
        knot.on = carrier_at(drag_end, scene);
        return draft.number_of(draft.add(knot));
    };
    rope.tie_first = tie_at(gesture.from);
    rope.tie_last = tie_at(gesture.to);
    // A rope that is far lighter than its load stretches.
    const double load = std::max(load_on(gesture.from, scene), load_on(gesture.to, scene));
    if (load > 30 * stuff_of(scene).mass_of(rope.point)) rope.point.mass = to_three_digits(load / 30);
    return draft.add(rope);
}

/// As many as the box has room for, less some, so that a wall can still be drawn through it.
Revision with_grains(const Gesture& gesture, const Scene& scene) {
    const double radius = to_three_digits(scene.real("world.pour_radius"));
    Region box = Region{gesture.from.place, gesture.from.place}.joined({gesture.to.place, gesture.to.place});
    const double longest = std::max({box.size().x, box.size().y, box.size().z});
    glm::dvec3 least(gesture.is_click ? 20 * radius : std::max(2.5 * radius, is_3d(scene) ? longest / 2 : 0));
    if (!is_3d(scene)) least.z = 0;
    const glm::dvec3 half = glm::max(box.size(), least) / 2.0;
    box = {placed(box.middle() - half, 0, scene), placed(box.middle() + half, 0, scene)};
    const glm::dvec3 sites = glm::max(glm::floor(box.size() / (2 * radius)), 1.0);
    Batch fill{.box = box, .radius = {to_three_digits(0.8 * radius), radius}};
    for (fill.count = std::llround(std::min(0.75 * sites.x * sites.y * sites.z, 2e5)); fill.count > 0;
         fill.count = fill.count * 2 / 3) {
        Draft draft(scene);
        const ThingId added = draft.add(fill);
        Revision revision{draft.finished(), added};
        try {
            const Start trial(revision.scene);
            return revision;
        } catch (const InputError&) {
            // Other things take some of the box.
        }
    }
    throw InputError("there is no room for grains there");
}

Thing moved(Thing thing, const Gesture& gesture, const Scene& scene) {
    const glm::dvec3 shift = rounded(gesture.to.place - gesture.from.place, scene);
    const auto move = [&](glm::dvec3& place) { place = rounded(place + shift, scene); };
    const glm::dvec3 start = end_place(gesture.from, scene);
    if (auto* ball = std::get_if<BallDef>(&thing))
        ball->position = placed(start + shift, ball->radius, scene);
    if (auto* collider = std::get_if<ColliderDef>(&thing)) {
        move(collider->a);
        if (collider->shape == Shape::capsule) move(collider->b);
        if (collider->animation.pivot) move(*collider->animation.pivot);
    }
    if (auto* rigid = std::get_if<RigidDef>(&thing)) *rigid = handled(*rigid, gesture, scene);
    if (auto* joint = std::get_if<JointDef>(&thing)) move(joint->at);
    auto* emitter = std::get_if<EmitterDef>(&thing);
    auto* body = std::get_if<BodyDef>(&thing);
    Batch* batch = emitter != nullptr ? &emitter->batch : std::get_if<Batch>(&thing);
    for (Region* box :
         {batch != nullptr ? &batch->box : nullptr, body != nullptr ? &body->pin_box : nullptr}) {
        if (box != nullptr && *box != Region{}) *box = {box->low + shift, box->high + shift};
    }
    if (body == nullptr) return thing;
    std::ranges::for_each(body->path, move);
    if (body->form == Form::cloth) move(body->corner);
    if (body->form == Form::mesh)
        body->center = rounded(centre_of_mesh(*body) + shift, scene) * glm::dvec3(1, 1, is_3d(scene) ? 1 : 0);
    return thing;
}

/// Returns whether the tool found anything to act on.
bool alter(Draft& draft, BuildTool tool, const Gesture& gesture, const Scene& scene) {
    const std::optional<ThingId> thing = gesture.from.thing;
    if (tool == BuildTool::cut) {
        if (gesture.crossed_links.empty()) return false;
        draft.cut(gesture.crossed_links);
    } else if (tool == BuildTool::pin) {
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
    Draft draft(scene);
    const double radius = radius_for(tool, gesture, scene);
    std::optional<ThingId> made;
    switch (tool) {
        case BuildTool::select:
            made = gesture.from.thing;
            if (gesture.is_click || !made || made->kind() == ThingKind::link) return std::nullopt;
            draft.replace(*made, moved(thing_of(scene, *made), gesture, scene));
            break;
        case BuildTool::ball:
            made = draft.add(new_ball(placed(gesture.from.place, radius, scene), radius, scene));
            break;
        case BuildTool::grains: return with_grains(gesture, scene);
        case BuildTool::wall: made = draft.add(wall_for(gesture, radius, scene)); break;
        case BuildTool::rod:
        case BuildTool::spring:
        case BuildTool::actuator:
        case BuildTool::rope:
            if (gesture.is_click) return std::nullopt;
            made =
                tool == BuildTool::rope ? add_rope(draft, gesture, scene) : join(draft, tool, gesture, scene);
            break;
        case BuildTool::pin:
        case BuildTool::cut:
        case BuildTool::remove:
            if (!alter(draft, tool, gesture, scene)) return std::nullopt;
            break;
        case BuildTool::measure: return std::nullopt;
        default:
            made = tool < BuildTool::hinge ? draft.add(rigid_for(tool, gesture, scene))
                                           : draft.add(joint_for(tool, gesture, scene));
    }
    return Revision{draft.finished(), made};
}

}  // namespace sunaba
