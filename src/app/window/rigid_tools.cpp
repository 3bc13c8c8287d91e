#include "app/window/rigid_tools.hpp"

#include "app/window/build_scale.hpp"
#include "core/round_step.hpp"
#include "core/world_scene.hpp"
#include "files/image_reader.hpp"
#include "files/rigid_sources.hpp"
#include "files/text_file.hpp"
#include "sunaba/error.hpp"

namespace sunaba {
namespace {

/// The world's level axis that points most nearly at the camera.
glm::dvec3 facing_axis(glm::dvec3 sight) {
    return std::abs(sight.x) > std::abs(sight.z) ? glm::dvec3(sight.x < 0 ? 1 : -1, 0, 0)
                                                 : glm::dvec3(0, 0, sight.z < 0 ? 1 : -1);
}

RigidDef box_for(const Gesture& gesture, const Scene& scene) {
    const double point = point_radius(scene);
    const glm::dvec3 from = placed(gesture.from.place, 0, scene);
    const glm::dvec3 to = placed(gesture.to.place, 0, scene);
    glm::dvec3 size = gesture.is_click ? glm::dvec3(6 * point) : glm::max(glm::abs(to - from), point);
    size.z = is_3d(scene) ? size.z : 0;
    if (is_3d(scene)) {
        const bool faces_z = facing_axis(gesture.sight).z != 0;
        (faces_z ? size.z : size.x) = std::min(size.y, faces_z ? size.x : size.z);
    }
    return {.form = {.size = rounded(size, scene)}, .position = (from + to) / 2.0};
}

/// A hand runs on past where it began. This cuts both ends off where they cross.
std::vector<glm::dvec3> without_overshoot(std::vector<glm::dvec3> path) {
    const std::size_t third = path.size() / 3;
    for (std::size_t first = third; first-- > 0;) {
        for (std::size_t last = path.size() - third; last < path.size(); ++last) {
            if (last > first + 2 && do_meet(path[first], path[first + 1], path[last - 1], path[last]))
                return {path.begin() + static_cast<std::ptrdiff_t>(first) + 1,
                        path.begin() + static_cast<std::ptrdiff_t>(last)};
        }
    }
    return path;
}

/// In 3D it is a slab of the corners' hull, square to the line of sight.
RigidDef polygon_for(const std::vector<glm::dvec3>& corners, glm::dvec3 sight, const Scene& scene) {
    if (corners.size() < 3) throw InputError("a shape needs three corners or more; draw round it");
    const Region box = bounds_of(corners);
    RigidDef rigid{.form = {.shape = is_3d(scene) ? RigidShape::hull : RigidShape::polygon},
                   .position = rounded(box.middle(), scene)};
    const glm::dvec3 half_depth = is_3d(scene) ? sight * glm::length(box.size()) / 8.0 : glm::dvec3(0);
    for (const glm::dvec3 corner : corners) {
        rigid.form.points.push_back(rounded(corner - rigid.position + half_depth, scene));
        if (is_3d(scene)) rigid.form.points.push_back(rounded(corner - rigid.position - half_depth, scene));
    }
    return rigid;
}

/// Enough to drive all that is joined up a steep hill, or to lift the body by its end.
double motor_torque(const std::vector<std::size_t>& bodies, const Scene& scene) {
    double mass = 0;
    for (const std::size_t body : bodies) mass += rigids_of(scene).bodies[body].mass;
    return to_three_digits(2 * mass * 9.81 * rigids_of(scene).bodies[bodies.front()].geometry->outer_radius);
}

/// A wheel is often drawn with its hub just beside the body that it is meant for.
std::optional<std::size_t> body_under_wheel(std::size_t wheel, const Scene& scene) {
    const std::vector<RigidBody>& bodies = rigids_of(scene).bodies;
    double nearest = 0.9 * bodies[wheel].geometry->outer_radius;
    std::optional<std::size_t> found;
    for (std::size_t id = 0; id < bodies.size(); ++id) {
        if (id == wheel || bodies[id].is_fixed()) continue;
        const double distance =
            bodies[id].geometry->distance_to(bodies[id].start.to_own(bodies[wheel].start.centre), nearest);
        if (distance < nearest) found = id;
        nearest = std::min(nearest, distance);
    }
    return found;
}

/// Whether its corner is opaque and bright, as that of a logo on white is.
bool is_on_paper(const Image& image) {
    return image.rgba[3] == 255 && image.rgba[0] + image.rgba[1] + image.rgba[2] > 3 * 128;
}

}  // namespace

RigidDef rigid_for(BuildTool tool, const Gesture& gesture, const Scene& scene) {
    if (tool == BuildTool::box) return box_for(gesture, scene);
    if (tool == BuildTool::polygon) return polygon_for(gesture.path, gesture.sight, scene);
    if (tool == BuildTool::outline)
        return polygon_for(simplified(without_overshoot(gesture.path), point_radius(scene) / 4),
                           gesture.sight, scene);
    if (tool == BuildTool::wheel) {
        const double radius = radius_for(tool, gesture, scene);
        return {.form = {.shape = RigidShape::ball, .radius = radius},
                .position = placed(gesture.from.place, radius, scene)};
    }
    const double width = gesture.is_click ? diagonal_of(scene) / 4
                                          : std::max(glm::distance(gesture.from.place, gesture.to.place),
                                                     10 * point_radius(scene));
    RigidDef word{
        .form = {.shape = RigidShape::text, .size = {to_three_digits(width), 0, 0}, .text = "Hello"},
        .position = rounded((gesture.from.place + gesture.to.place) / 2.0, scene)};
    RigidSources().read(word.form, dimensions_of(scene));
    return word;
}

JointDef joint_for(BuildTool tool, const Gesture& gesture, const Scene& scene) {
    std::vector<std::size_t> bodies = gesture.from.bodies;
    if (bodies.empty())
        throw InputError("a joint holds a rigid body; make one with Box or Wheel, and click that");
    gesture.from.check_is_at_start();
    bodies.resize(std::min<std::size_t>(bodies.size(), 2));
    const auto body_at = [&](std::size_t end) -> const RigidBody& {
        return rigids_of(scene).bodies[bodies[end]];
    };
    const auto is_wheel = [&](std::size_t end) {
        return scene.things().rigids[body_at(end).def].form.shape == RigidShape::ball;
    };
    if (const std::optional<std::size_t> other =
            bodies.size() == 1 && is_wheel(0) ? body_under_wheel(bodies[0], scene) : std::nullopt)
        bodies.push_back(*other);
    if (bodies.size() == 2 && (body_at(0).is_fixed() || (is_wheel(1) && !is_wheel(0))))
        std::swap(bodies[0], bodies[1]);

    JointDef joint{.type = tool == BuildTool::weld     ? "weld"
                           : tool == BuildTool::slider ? "slider"
                                                       : "hinge",
                   .a = reference_to(bodies[0], scene),
                   .b = bodies.size() == 2 ? reference_to(bodies[1], scene) : RigidRef(),
                   .at = rounded(gesture.from.place, scene)};
    // A wheel would wobble on any other axle.
    const glm::dvec3 centre = body_at(0).start.centre;
    const double aside = glm::length(glm::cross(centre - joint.at, gesture.sight));
    if (aside < (is_wheel(0) ? 0.4 : 0.2) * body_at(0).geometry->thickness) joint.at = centre;
    if (is_3d(scene) && joint.type == "hinge") joint.axis = facing_axis(gesture.sight);
    if (tool == BuildTool::slider && !gesture.is_click && gesture.to.place != gesture.from.place)
        joint.axis = glm::round(glm::normalize(gesture.to.place - gesture.from.place) * 10.0) / 10.0 + 0.0;
    if (tool == BuildTool::motor) {
        joint.motor_speed = -6;
        joint.motor_force = motor_torque(bodies, scene);
        joint.arrows = "left_right";
    }
    return joint;
}

namespace {

/// The first of a few places, from the top down, at which a cube of that size would start clear of all
/// bodies.
glm::dvec3 free_place(double size, const Scene& scene) {
    const Region world = region_of(scene);
    const glm::dvec3 usual = world.middle() + glm::dvec3(0, world.size().y / 4, 0);
    for (const double down : {0.0, 0.25, 0.5}) {
        for (const double aside : {0.0, -0.5, 0.5, -0.98, 0.98}) {
            const glm::dvec3 place =
                usual + glm::dvec3(aside * (world.size().x - size) / 2, -down * world.size().y, 0);
            const auto is_in_the_way = [&](const RigidBody& body) {
                const Region box = body.bounds();
                return glm::all(glm::lessThan(glm::abs(box.middle() - place), (box.size() + size) / 2.0));
            };
            if (std::ranges::none_of(rigids_of(scene).bodies, is_in_the_way)) return place;
        }
    }
    return usual;
}

}  // namespace

RigidDef rigid_of_file(const std::filesystem::path& path, const Scene& scene) {
    const Region world = region_of(scene);
    const double size = to_three_digits(std::min(world.size().x, world.size().y) / 2.5);
    RigidDef rigid{.form = {.shape = RigidShape::file, .size = {size, 0, 0}, .file = to_text(path)},
                   .position = rounded(free_place(size, scene), scene)};
    rigid.form.invert = is_named_as_image(path) && is_on_paper(read_image(to_text(path)));
    RigidSources().read(rigid.form, dimensions_of(scene));
    rigid.form.hull = !is_watertight(rigid.form.source->mesh);
    return rigid;
}

RigidDef with_fixed_toggled(RigidDef rigid) {
    rigid.form.fixed = !rigid.form.fixed;
    rigid.position = placement_of(rigid).centre;
    rigid.animation = {.turn = rigid.animation.turn};
    return rigid;
}

RigidRef reference_to(std::size_t body, const Scene& scene) {
    const std::vector<RigidDef>& rigids = scene.things().rigids;
    const RigidDef& def = rigids[rigids_of(scene).bodies[body].def];
    const bool is_named = !def.identity.name.empty() && def.body_count() == 1 &&
                          std::ranges::count(rigids, def.identity, &RigidDef::identity) == 1;
    return RigidRef(is_named ? RigidName{def.identity.name}
                             : RigidName{.id = static_cast<std::int64_t>(body)});
}

}  // namespace sunaba
