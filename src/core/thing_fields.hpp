// The keys of each kind of thing. The scene reader, the scene writer and the window's inspector all walk
// them.
#pragma once

#include <span>
#include <variant>

#include "core/things.hpp"

namespace sunaba {

inline constexpr Range coordinate_range{-1e6, 1e6};
inline constexpr Range size_range{1e-6, 1e6};
inline constexpr Range mass_range{1e-18, 1e18};

/// A turn or a spin: one number in 2D, and a vector in 3D.
struct Axial {
    glm::dvec3* vector;
};

/// One radius, or two.
struct Radii {
    double* first;
    double* second;
};

/// "#RRGGBB", or none.
using Colour = std::optional<std::uint32_t>*;

/// One of a few words.
struct Word {
    std::string* chosen;
    std::span<const std::string_view> choices;
};

/// One key, and the member of a thing that it stands for. A key that is left out has the value of a blank
/// thing's member, which may lie outside the range.
struct Field {
    std::string_view key;
    std::variant<bool*, std::int64_t*, double*, Pair*, glm::dvec3*, std::optional<glm::dvec3>*, Axial, Radii,
                 Region*, Colour, std::string*, std::vector<std::int64_t>*, std::vector<glm::dvec3>*,
                 std::vector<std::vector<glm::dvec3>>*, Word, RigidRef*>
        target;
    Range range{};
    std::string_view unit{};
    bool required = false;
};

/// One entry of any list but the variants. A Batch is a fill or a liquid. They are in the order of ThingKind.
using Thing = std::variant<BallDef, Batch, EmitterDef, SinkDef, ColliderDef, LinkDef, HingeDef, FaceDef,
                           RigDef, BodyDef, RigidDef, JointDef, CordDef>;

/// The list that holds it, as in [[ball]].
[[nodiscard]] std::string_view list_of(const Thing& thing);
/// A thing of the same list with no key given.
[[nodiscard]] Thing blank_like(const Thing& thing);
/// They point into `thing`.
[[nodiscard]] std::vector<Field> fields_of(Thing& thing);

/// The two are the same key of two things.
void copy_field(const Field& from, const Field& to);

/// Call after setting fields. Throws an InputError for values that do not go together. `rigs` is how many
/// the scene has.
void settle(Thing& thing, std::size_t dimensions, std::size_t rigs);

}  // namespace sunaba
