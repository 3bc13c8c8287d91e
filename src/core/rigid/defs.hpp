// Rigid bodies and joints, as a scene file lists them.
#pragma once

#include "core/rigid/placement.hpp"
#include "core/rigid/profile.hpp"
#include "core/thing_parts.hpp"

namespace sunaba {

inline constexpr std::size_t max_rigids = 250'000;
inline constexpr std::size_t max_joints = 250'000;
inline constexpr std::size_t max_rigid_triangles = 500'000;
inline constexpr std::size_t max_hull_points = 100'000;

/// The last two have no name in a file: the key `file` or `text` stands for them.
enum class RigidShape : std::uint8_t { box, ball, capsule, polygon, hull, silhouette, file, text };
inline constexpr std::array<std::string_view, 6> rigid_shape_names{"box",     "ball", "capsule",
                                                                   "polygon", "hull", "silhouette"};

/// What a file or a text comes to: a mesh, or a profile for each body. Together those are 1 wide or high, and
/// lie about the origin.
struct RigidSource {
    std::vector<FlatShape> profiles{};
    Mesh mesh{};

    bool operator==(const RigidSource&) const = default;
};

/// All that a body's geometry follows from. Each shape uses its own few of the keys.
struct RigidForm {
    RigidShape shape = RigidShape::box;
    glm::dvec3 size{};  ///< A box's sides. For the other shapes, only x.
    double radius = 0;
    std::vector<glm::dvec3> points{};
    std::vector<std::vector<glm::dvec3>> holes{};
    std::string file{};  ///< An absolute path, or the name of a built-in file.
    std::string text{};
    std::string font{};
    std::int64_t letter = not_given;  ///< It is only that one of the text's bodies, counted from 0.
    double depth = 0;
    bool invert = false;
    bool hull = false;  ///< It takes the file's convex hull.
    bool fixed = false;
    Shared<RigidSource> source{};

    bool operator==(const RigidForm&) const = default;
};

struct Geometry;

/// The geometry of each body that a form makes.
struct BuiltForm {
    RigidForm form;
    std::vector<std::shared_ptr<const Geometry>> geometries;
};

/// What was last built for a body, since a mesh takes long and a scene is assembled anew at each edit. It
/// does not make two things differ.
struct FormCache {
    mutable std::shared_ptr<const BuiltForm> built = nullptr;

    bool operator==(const FormCache& /*other*/) const { return true; }
};

struct RigidDef {
    RigidForm form{};
    glm::dvec3 position{};
    Animation animation{};  ///< One that is not fixed has only its turn, velocity and spin at tick 0.
    glm::dvec3 force{};     ///< N; it acts on the centre of mass all the time.
    double mass = 0;        ///< 0 takes it from the density,
    double density = 0;     ///< and 0 here takes the world's.
    bool may_sleep = true;
    Material material{};
    Look look{};
    Origin origin{};
    Identity identity{};
    FormCache cache{};

    /// A text makes one for each letter.
    [[nodiscard]] std::int64_t body_count() const {
        return form.shape == RigidShape::text && form.letter == not_given ? std::ssize(form.source->profiles)
                                                                          : 1;
    }
    [[nodiscard]] RigidDef moved_by(glm::dvec3 shift) const {
        RigidDef moved = *this;
        moved.position += shift;
        if (moved.animation.pivot) *moved.animation.pivot += shift;
        return moved;
    }
    bool operator==(const RigidDef&) const = default;
};

/// In the order of the constants in shaders/shared/rigid_layouts.glsl.
inline constexpr std::array<std::string_view, 5> joint_types{"hinge", "weld", "ball", "slider", "wheel"};
inline constexpr std::array<std::string_view, 3> arrow_pairs{"none", "left_right", "up_down"};
inline constexpr Pair no_limits{-1e6, 1e6};

struct JointDef {
    std::string type{};
    RigidRef a{};
    RigidRef b{};  ///< Left out, it is the world.
    glm::dvec3 at{};
    std::optional<glm::dvec3> axis{};
    std::optional<glm::dvec3> axle{};  ///< What a wheel turns about, in 3D.
    Pair limits = no_limits;
    double motor_speed = 0;
    double motor_force = not_given;  ///< With a speed and no force, it gets an ample one.
    std::string arrows = "none";     ///< Which part of world.throttle scales the motor's speed.
    LinkLaw law{};
    double rest = 0;  ///< Where its spring is slack, from the starting pose.
    bool collide = false;
    bool visible = true;
    /// Where a and b were when a program joined them. Without it, they are joined where they start.
    std::optional<std::array<Placement, 2>> made_at{};
    Origin origin{};
    Identity identity{};

    bool operator==(const JointDef&) const = default;
};

}  // namespace sunaba
