// What several kinds of thing are made of.
#pragma once

#include <cstdint>
#include <numbers>
#include <optional>
#include <string>

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "core/mesh.hpp"
#include "core/parameter.hpp"
#include "core/region.hpp"
#include "core/shared.hpp"
#include "core/thing_id.hpp"
#include "sunaba/error.hpp"

namespace sunaba {

/// For an index, a length or a stiffness that was left out.
inline constexpr int not_given = -1;

/// A value that is not given is left to the world, or to the other thing in a contact.
struct Material {
    double friction = not_given;
    double static_friction = not_given;
    double rolling_resistance = not_given;  ///< radii
    double restitution = not_given;
    double cohesion = not_given;  ///< N; the force that pulls a touching pair apart.

    bool operator==(const Material&) const = default;
};
inline constexpr std::array<std::string_view, 5> material_keys{
    "friction", "static_friction", "rolling_resistance", "restitution", "cohesion"};

/// The density of what names none, and what it is a density of.
struct Stuff {
    double density = 1;
    bool in_3d = false;

    [[nodiscard]] double density_of(const auto& thing) const {
        return thing.density > 0 ? thing.density : density;
    }
    /// Of a uniform disc or a solid sphere.
    [[nodiscard]] double mass_of(double radius) const {
        return density * std::numbers::pi * radius * radius * (in_3d ? 4 * radius / 3 : 1);
    }
    /// A ball's own, or else that of its size.
    [[nodiscard]] double mass_of(const auto& ball) const requires requires { ball.mass; }
    { return ball.mass > 0 ? ball.mass : mass_of(ball.radius); }
};

/// How a thing is drawn.
struct Look {
    std::optional<std::uint32_t> colour{};  ///< 0xRRGGBB, in place of the palette's.
    bool visible = true;
    bool closes_gaps = false;  ///< For the grains of a shape. It is in no file.

    bool operator==(const Look&) const = default;
};

/// Its message starts with a file and a line.
class PlacedError : public InputError {
public:
    using InputError::InputError;
};

/// "file:line", for a fault that shows only when the scene starts. It does not make two things differ.
struct Origin {
    std::string text;

    /// A thing that was made in the window has no file to name.
    [[nodiscard]] std::string before(std::string_view problem) const;
    /// Throws a PlacedError, or with no file an InputError.
    [[noreturn]] void fail(std::string_view problem) const;
    bool operator==(const Origin& /*other*/) const { return true; }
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
    double since = 0;  ///< s; t counts from here, for what a program set going. It is in no file.

    [[nodiscard]] bool moves() const;
    [[nodiscard]] glm::dvec3 offset_at(double seconds) const;
    bool operator==(const Animation&) const = default;
};

/// How a link answers being stretched.
struct LinkLaw {
    double stiffness = not_given;  ///< N/m; a rod has none.
    double damping = 0;            ///< N s/m
    double strength = 0;           ///< N; it breaks under more. 0 never does.

    bool operator==(const LinkLaw&) const = default;
};

/// A rigid body, by its name or else by its id.
struct RigidName {
    std::string name{};
    std::int64_t id = not_given;
    Origin origin{};

    bool operator==(const RigidName&) const = default;
};
/// Null for none.
using RigidRef = Shared<RigidName>;

}  // namespace sunaba
