#include "render/camera.hpp"

#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "core/parameter_table.hpp"
#include "core/world_scene.hpp"

namespace sunaba {
namespace {

constexpr float eye_distance = 7.0F;
/// At zoom 1, this many units from the middle of the scene fit across the strip, and down it.
constexpr float half_width_in_view = 1.6F;
constexpr float half_height_in_view = 2.1F;
/// A little below the middle, to make room for the floor.
constexpr float aim_height = -0.35F;

/// Looks at `aim` from `distance`, where a unit is `pixels_per_unit` long.
struct Framing {
    glm::vec3 aim;
    float distance;
    float pixels_per_unit;
};

Camera orbit_camera(glm::dvec2 yaw_and_pitch, Framing framing, int left, Extent size) {
    const double yaw = glm::radians(yaw_and_pitch.x);
    const double pitch = glm::radians(yaw_and_pitch.y);
    const glm::vec3 back(std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch));
    const glm::vec3 right(std::cos(yaw), 0, -std::sin(yaw));
    return {.left = left,
            .size = size,
            .eye = framing.aim + back * framing.distance,
            .right = right,
            .up = glm::cross(back, right),
            .forward = -back,
            .focal_pixels = framing.pixels_per_unit * framing.distance};
}

float pixels_to_fit(Extent size, glm::vec2 units) {
    return std::min(static_cast<float>(size.width) / units.x, static_cast<float>(size.height) / units.y);
}

Camera balls_camera(const Scene& scene, double yaw, int left, Extent size) {
    const Framing framing{{0, aim_height, 0},
                          eye_distance,
                          pixels_to_fit(size, {2 * half_width_in_view, 2 * half_height_in_view}) *
                              static_cast<float>(scene.real("view.zoom"))};
    return orbit_camera({yaw, scene.real("view.pitch")}, framing, left, size);
}

}  // namespace

float Camera::depth_of(glm::vec3 point) const {
    return glm::dot(point - eye, forward);
}

glm::vec2 Camera::pixel_of(glm::vec3 point) const {
    const glm::vec2 slope =
        glm::vec2(glm::dot(point - eye, right), -glm::dot(point - eye, up)) / depth_of(point);
    return glm::vec2(left, 0) + glm::vec2(size.width, size.height) / 2.0F + slope * focal_pixels;
}

glm::vec3 Camera::point_under(glm::vec2 pixel, glm::vec3 reference) const {
    const glm::vec2 middle = glm::vec2(left, 0) + glm::vec2(size.width, size.height) / 2.0F;
    const glm::vec2 slope = (pixel - middle) / focal_pixels;
    return eye + (forward + right * slope.x - up * slope.y) * depth_of(reference);
}

bool Camera::sees_sphere(glm::vec2 pixel, glm::vec3 centre, float radius) const {
    const glm::vec3 sight = glm::normalize(point_under(pixel, eye + forward) - eye);
    return glm::length(glm::cross(centre - eye, sight)) <= radius;
}

Region framed_region(const Scene& scene) {
    const Region world = region_of(scene);
    // What is only poured has no place to look at.
    const bool has_balls = scene.census().starting > 0 || !scene.things().emitters.empty();
    if (!is_3d(scene) || scene.text("view.frame") != "things" || !has_balls || scene.flag("world.scattered"))
        return world;
    Region things = region_of_things(scene);
    // They may fall to the floor, and spread over it.
    const glm::dvec3 spread = glm::dvec3(0.25, 0, 0.25) * glm::length(things.size());
    things = {things.low - spread, things.high + spread};
    if (bounds_of(scene)) things.low.y = world.low.y;
    return {glm::clamp(things.low, world.low, world.high), glm::clamp(things.high, world.low, world.high)};
}

float half_depth(const Scene& scene, const Camera& camera) {
    const Region region = region_of(scene);
    return std::max(camera.depth_of(region.middle()), static_cast<float>(glm::length(region.size())) / 4);
}

glm::vec3 towards_light(const Scene& scene) {
    return is_3d(scene) ? -lamp_camera(scene, {1, 1}).forward : glm::normalize(glm::vec3(-0.45, 0.7, 0.6));
}

Camera lamp_camera(const Scene& scene, Extent map) {
    const Region region = region_of(scene);
    const auto diagonal = static_cast<float>(glm::length(region.size()));
    // So far off that its rays are all but parallel.
    return orbit_camera({scene.real("view.yaw") - 55, 50},
                        {region.middle(), 8 * diagonal, pixels_to_fit(map, glm::vec2(1.05F * diagonal))}, 0,
                        map);
}

Camera world_camera(const Scene& scene, Extent canvas) {
    const Region region = framed_region(scene);
    const glm::vec3 size = region.size();
    const auto diagonal = static_cast<float>(glm::length(region_of(scene).size()));
    const glm::dvec2 orbit =
        is_3d(scene) ? glm::dvec2(scene.real("view.yaw"), scene.real("view.pitch")) : glm::dvec2(0);
    glm::vec2 in_view = 1.05F * (is_3d(scene) ? glm::vec2(diagonal) : glm::vec2(size));
    if (is_3d(scene) && scene.text("view.frame") == "things") {
        // The upright cylinder round them, so that an orbit does not change the scale.
        const float width = std::hypot(size.x, size.z);
        const float pitch = glm::radians(static_cast<float>(orbit.y));
        in_view = 1.17F * glm::vec2(width, size.y * std::cos(pitch) + width * std::sin(pitch));
    }
    const float scale = pixels_to_fit(canvas, in_view) * static_cast<float>(scene.real("view.zoom"));
    Camera camera = orbit_camera(orbit, {region.middle(), 2 * diagonal, scale}, 0, canvas);
    const Pair pan = scene.pair("view.pan");
    camera.eye +=
        (camera.right * static_cast<float>(pan[0]) + camera.up * static_cast<float>(pan[1])) * diagonal;
    return camera;
}

std::array<Camera, 2> opposite_cameras(const Scene& scene, Extent canvas) {
    const double yaw = scene.real("view.yaw");
    const int half = (canvas.width + 1) / 2;
    return {balls_camera(scene, yaw, 0, {half, canvas.height}),
            balls_camera(scene, yaw + 180, half, {canvas.width - half, canvas.height})};
}

}  // namespace sunaba
