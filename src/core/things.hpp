// What a world holds at tick 0, as its scene file lists it. SI units, y up; in 2D every z is 0.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "core/parameter.hpp"
#include "sunaba/input.hpp"

namespace sunaba {

inline constexpr std::int64_t max_balls = 4'000'000;
inline constexpr std::size_t max_colliders = 1024;
inline constexpr std::size_t max_emitters = 64;
inline constexpr std::size_t max_sinks = 64;
inline constexpr std::size_t max_variants = 9;

enum class Shape : std::uint8_t { plane, sphere, capsule, box };
inline constexpr std::array<std::string_view, 4> shape_names{"plane", "sphere", "capsule", "box"};

/// The lists of a scene file.
inline constexpr std::array<std::string_view, 9> thing_lists{
    "ball", "fill", "emitter", "sink", "plane", "sphere", "capsule", "box", "variant"};

/// The keys of a material's four entries.
inline constexpr std::array<std::string_view, 4> material_keys{"friction", "static_friction",
                                                               "rolling_resistance", "restitution"};
/// A negative entry is left to the world, or to the other thing in a contact.
using Material = glm::dvec4;
inline constexpr Material no_material{-1, -1, -1, -1};

/// A box with its sides along the axes.
struct Region {
    glm::dvec3 low{};
    glm::dvec3 high{};

    [[nodiscard]] glm::dvec3 size() const { return high - low; }
    [[nodiscard]] glm::dvec3 middle() const { return (low + high) / 2.0; }
    [[nodiscard]] Region joined(const Region& other) const;
    bool operator==(const Region&) const = default;
};

struct BallDef {
    glm::dvec3 position{};
    glm::dvec3 velocity{};
    glm::dvec3 spin{};
    double radius = 0;
    double mass = 0;  ///< 0 takes it from the size and the world's density.
    bool pinned = false;
    bool may_sleep = true;
    Material material = no_material;

    bool operator==(const BallDef&) const = default;
};

/// "file:line", for a fault that shows only when the scene starts. It does not make two things differ.
struct Origin {
    std::string text;

    bool operator==(const Origin& /*other*/) const { return true; }
};

/// Many like balls in a box: what a fill and an emitter have in common.
struct Batch {
    Region box{};
    std::int64_t count = 0;
    Range radius{};
    glm::dvec3 velocity{};
    double speed = 0;  ///< Added to each ball's velocity, in a random direction.
    bool may_sleep = true;
    Material material = no_material;
    Origin origin{};

    bool operator==(const Batch&) const = default;
};

/// Lets balls in at free places of its box, while fewer than `count` of its own are in the world.
struct EmitterDef {
    Batch batch{};
    double rate = 0;  ///< Tries a second.

    bool operator==(const EmitterDef&) const = default;
};

/// At time t, a collider is turned by `turn` and then by `spin` t about its pivot, and moved by
/// `velocity` t + `swing` sin(2 pi t / `period`). A turn is its axis times its angle in radians.
struct Animation {
    std::optional<glm::dvec3> pivot{};  ///< None takes the collider's middle.
    glm::dvec3 turn{};
    glm::dvec3 spin{};
    glm::dvec3 velocity{};
    glm::dvec3 swing{};
    double period = 1;

    [[nodiscard]] bool moves() const;
    bool operator==(const Animation&) const = default;
};

struct ColliderDef {
    Shape shape = Shape::plane;
    glm::dvec3 a{};       ///< A plane's point, a centre, or a capsule's first end.
    glm::dvec3 b{};       ///< A plane's normal, a box's size, or a capsule's second end.
    Pair radius{};        ///< At a and at b.
    bool hollow = false;  ///< A sphere that keeps balls in.
    Animation animation{};
    Material material = no_material;

    [[nodiscard]] glm::dvec3 pivot() const;
    [[nodiscard]] ColliderDef moved_by(glm::dvec3 shift) const;
    bool operator==(const ColliderDef&) const = default;
};

/// The values in which one of several side-by-side runs differs from its scene.
using Variant = std::vector<Edit>;

/// Sums over all the balls, those of emitters too, so that nothing walks a million of them after each edit.
struct Census {
    std::int64_t balls = 0;
    double least_radius = 0;
    double greatest_radius = 0;
    double mean_radius = 0;
    Region region{};  ///< The box round the balls.
    std::optional<double> lightest_given_mass{};
    std::optional<double> least_radius_without_mass{};
    double heaviest_given_mass = 0;
    double greatest_speed = 0;
    bool any_bouncy = false;
};

struct Things {
    std::vector<BallDef> balls{};
    std::string balls_file{};  ///< An absolute path, or empty.
    std::vector<BallDef> file_balls{};
    std::vector<Batch> fills{};  ///< Each clear of itself, of earlier balls and of the colliders.
    std::vector<EmitterDef> emitters{};
    std::vector<Region> sinks{};
    std::vector<ColliderDef> colliders{};
    std::vector<Variant> variants{};

    /// The fills, with another count in the last if one is given.
    [[nodiscard]] std::vector<Batch> fills_ending_with(std::optional<std::int64_t> count) const;
    [[nodiscard]] Census census(std::optional<std::int64_t> last_fill_count) const;
    bool operator==(const Things&) const = default;
};

}  // namespace sunaba
