// What a world holds at tick 0, as its scene file lists it. SI units, y up; in 2D every z is 0.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "core/parameter.hpp"

namespace sunaba {

inline constexpr std::int64_t max_balls = 4'000'000;
inline constexpr std::size_t max_colliders = 1024;

/// The lists of a scene file. The last four are in the order of Shape.
inline constexpr std::array<std::string_view, 6> thing_lists{"ball",   "fill",    "plane",
                                                             "sphere", "capsule", "box"};

/// The keys of a material's four entries.
inline constexpr std::array<std::string_view, 4> material_keys{"friction", "static_friction",
                                                               "rolling_resistance", "restitution"};
/// A negative entry is left to the world, or to the other thing in a contact.
using Material = glm::dvec4;
inline constexpr Material no_material{-1, -1, -1, -1};

struct BallDef {
    glm::dvec3 position{};
    glm::dvec3 velocity{};
    glm::dvec3 spin{};
    double radius = 0;
    double mass = 0;  ///< 0 takes it from the size and the world's density.
    bool pinned = false;
    Material material = no_material;

    bool operator==(const BallDef&) const = default;
};

/// "file:line", for a fault that shows only when the scene starts. It does not make two things differ.
struct Origin {
    std::string text;

    bool operator==(const Origin& /*other*/) const { return true; }
};

/// Many balls in a box, clear of each other, of earlier balls and of the colliders.
struct FillDef {
    glm::dvec3 low{};
    glm::dvec3 high{};
    std::int64_t count = 0;
    Range radius{};
    double speed = 0;  ///< Each ball's, in a random direction.
    Material material = no_material;
    Origin origin{};

    bool operator==(const FillDef&) const = default;
};

enum class Shape : std::uint8_t { plane, sphere, capsule, box };

struct ColliderDef {
    Shape shape = Shape::plane;
    glm::dvec3 a{};  ///< A plane's point, a centre, or a capsule's first end.
    glm::dvec3 b{};  ///< A plane's normal, a box's size, or a capsule's second end.
    Pair radius{};   ///< At a and at b.
    Material material = no_material;

    bool operator==(const ColliderDef&) const = default;
};

/// Sums over all the balls, so that nothing has to walk a million of them after each edit.
struct Census {
    std::int64_t balls = 0;
    double least_radius = 0;
    double greatest_radius = 0;
    double mean_radius = 0;
    glm::dvec3 low{};  ///< The box round the balls.
    glm::dvec3 high{};
    double heaviest_given_mass = 0;
    bool any_bouncy = false;

    bool operator==(const Census&) const = default;
};

struct Things {
    std::vector<BallDef> balls{};
    std::string balls_file{};  ///< An absolute path, or empty.
    std::vector<BallDef> file_balls{};
    std::vector<FillDef> fills{};
    std::vector<ColliderDef> colliders{};

    [[nodiscard]] Census census() const;
    bool operator==(const Things&) const = default;
};

}  // namespace sunaba
