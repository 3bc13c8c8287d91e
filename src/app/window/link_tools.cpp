#include "app/window/link_tools.hpp"

#include <cmath>
#include <map>

#include <glm/geometric.hpp>

#include "app/window/build_scale.hpp"
#include "app/window/rigid_tools.hpp"
#include "core/round_step.hpp"
#include "core/world_scene.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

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
    const double load = std::max(load_on(gesture.from, scene), load_on(gesture.to, scene));
    // It weighs a twentieth of its load, or of a new ball. But a point that is far lighter than that
    // stretches.
    constexpr double lightest_share = 1.0 / 400;
    const double reference = load > 0 ? load : mass_of(scene, radius_for(BuildTool::ball, {}, scene));
    rope.point.mass =
        to_three_digits(reference * std::max(0.05 / static_cast<double>(rope.points), lightest_share));
    return draft.add(rope);
}

/// The listed balls that the path goes over or close round, in its order.
std::vector<std::int64_t> balls_passed(const Gesture& gesture, const Scene& scene) {
    const auto as_seen = [&gesture](glm::dvec3 place) {
        return place - gesture.sight * glm::dot(place, gesture.sight);
    };
    std::multimap<std::pair<std::size_t, double>, std::int64_t> passed;
    for (std::int64_t number = 0; const BallDef& ball : scene.things().balls) {
        const glm::dvec3 centre = as_seen(ball.position);
        const bool is_end = number == gesture.from.ball || number == gesture.to.ball || ball.on;
        for (std::size_t at = 1; at < gesture.path.size() && !is_end; ++at) {
            const glm::dvec3 from = as_seen(gesture.path[at - 1]);
            if (distance_to_segment(centre, from, as_seen(gesture.path[at])) >
                ball.radius + 3 * point_radius(scene))
                continue;
            passed.emplace(std::pair(at, glm::distance(from, centre)), number);
            break;
        }
        ++number;
    }
    std::vector<std::int64_t> numbers;
    for (const auto& [place, number] : passed) numbers.push_back(number);
    return numbers;
}

/// An end in empty space is pinned there. A path that bends round no ball gets a new pulley at its bend.
ThingId add_cord(Draft& draft, const Gesture& gesture, const Scene& scene) {
    const auto add_point = [&](glm::dvec3 place, double radius, const RigidRef& carrier) {
        BallDef point = new_ball(place, radius, scene);
        point.on = carrier;
        point.pinned = !carrier;
        return draft.number_of(draft.add(point));
    };
    const auto add_end = [&](const DragEnd& drag_end) -> std::int64_t {
        const glm::dvec3 place = end_place(drag_end, scene);
        return own_ball(drag_end, scene) ? not_given
                                         : add_point(place, point_radius(scene), carrier_at(drag_end, scene));
    };
    CordDef cord{.balls = balls_passed(gesture, scene)};
    const auto aside = [&](glm::dvec3 place) {
        return distance_to_segment(place, gesture.path.front(), gesture.path.back());
    };
    const glm::dvec3 bend = std::ranges::max(gesture.path, {}, aside);
    const double radius = radius_for(BuildTool::ball, {}, scene);
    if (cord.balls.empty() && aside(bend) > 3 * radius)
        cord.balls.push_back(add_point(placed(bend, radius, scene), radius, {}));
    const std::int64_t first = add_end(gesture.from);
    const std::int64_t last = add_end(gesture.to);
    cord.balls.insert(cord.balls.begin(), first != not_given ? first : draft.number_now(*gesture.from.ball));
    cord.balls.push_back(last != not_given ? last : draft.number_now(*gesture.to.ball));
    return draft.add(cord);
}

}  // namespace

std::optional<std::int64_t> own_ball(const DragEnd& drag_end, const Scene& scene) {
    return drag_end.ball && *drag_end.ball < scene.census().placed ? drag_end.ball : std::nullopt;
}

glm::dvec3 end_place(const DragEnd& drag_end, const Scene& scene) {
    drag_end.check_is_at_start();
    if (!own_ball(drag_end, scene))
        return placed(drag_end.place, point_radius(scene), scene, drag_end.is_snapped);
    return placed_ball(scene, *drag_end.ball).position;
}

BallDef new_ball(glm::dvec3 position, double radius, const Scene& scene) {
    return {.position = position, .radius = radius, .has_goal = !uses_pbd(scene)};
}

ThingId add_tie(Draft& draft, BuildTool tool, const Gesture& gesture, const Scene& scene) {
    if (tool == BuildTool::rope) return add_rope(draft, gesture, scene);
    return tool == BuildTool::pulley ? add_cord(draft, gesture, scene) : join(draft, tool, gesture, scene);
}

}  // namespace sunaba
