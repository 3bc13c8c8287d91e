#pragma once

#include <array>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "core/scene.hpp"
#include "sunaba/image.hpp"

namespace sunaba {

/// A perspective camera over a full-height strip of the canvas. Pixels count from the canvas's top left.
struct Camera {
    int left = 0;  ///< The strip's first column.
    Extent size{};
    glm::vec3 eye{};
    glm::vec3 right{};
    glm::vec3 up{};
    glm::vec3 forward{};
    float focal_pixels = 1;

    [[nodiscard]] float depth_of(glm::vec3 point) const;
    /// Where a point in front of the eye is seen.
    [[nodiscard]] glm::vec2 pixel_of(glm::vec3 point) const;
    /// The point under `pixel` that is as deep in the view as `reference`.
    [[nodiscard]] glm::vec3 point_under(glm::vec2 pixel, glm::vec3 reference) const;
    /// Whether the line of sight through `pixel` meets the sphere.
    [[nodiscard]] bool sees_sphere(glm::vec2 pixel, glm::vec3 centre, float radius) const;
};

/// Two cameras side by side and 180 degrees apart, because one view cannot show contact in depth.
[[nodiscard]] std::array<Camera, 2> opposite_cameras(const Scene& scene, Extent canvas);

/// Frames the whole of a world: square on in 2D, where it is as good as flat, and from its orbit in 3D.
[[nodiscard]] Camera world_camera(const Scene& scene, Extent canvas);
/// What it fits into the picture at a zoom of 1.
[[nodiscard]] Region framed_region(const Scene& scene);
/// The depth that is a half in the depth buffer: that of the world's middle, unless the eye is close to that.
[[nodiscard]] float half_depth(const Scene& scene, const Camera& camera);
/// It comes from above, and from behind the viewer's left shoulder.
[[nodiscard]] glm::vec3 towards_light(const Scene& scene);
/// Looks along that light at all of a 3D world.
[[nodiscard]] Camera lamp_camera(const Scene& scene, Extent map);

}  // namespace sunaba
